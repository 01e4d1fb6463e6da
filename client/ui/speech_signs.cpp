#include "client/ui/speech_signs.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "client/ui/context.hpp"

namespace nightshift::ui {
namespace {

// The outline of a sound wave, which is flat at a `swing` of 0 and fills the square at 1.
void add_wave(scene::Overlay& overlay, glm::vec2 middle, float size, float swing,
              glm::vec4 colour) {
  constexpr std::array heights{0.4F, 0.8F, 1.0F, 0.55F, 0.3F};
  const float pitch = size / heights.size();
  float x = middle.x - (size - pitch) / 2;
  for (const float height : heights) {
    const Rect bar = Rect::around({x, middle.y},
                                  {0.65F * pitch, std::lerp(0.65F * pitch, height * size, swing)});
    overlay.plates.push_back({bar.at, bar.size, colour});
    x += pitch;
  }
}

}  // namespace

void add_speech_sign(scene::Overlay& overlay, const audio::SpeechStatus& speech, EntityId player,
                     glm::vec2 middle, float size, glm::vec4 colour) {
  const auto speaker = std::ranges::find(speech.speakers, player, &audio::Speaker::player);
  if (speech.is_muted(player)) {
    add_wave(overlay, middle, size, 1, faded(colour, 0.35F));
    overlay.labels.push_back({"/", middle, 1.3F * size, colour, scene::Align::centre});
  } else if (speaker != speech.speakers.end()) {
    add_wave(overlay, middle, size, std::clamp(1.5F * speaker->level, 0.25F, 1.0F), colour);
  }
}

Effect toggle_mute(EntityId player) {
  return [player](Turn& turn) { turn.requests.mute = player; };
}

}  // namespace nightshift::ui
