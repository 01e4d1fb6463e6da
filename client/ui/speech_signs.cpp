#include "client/ui/speech_signs.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "client/figure/player_colour.hpp"
#include "client/ui/context.hpp"
#include "client/ui/gauges.hpp"
#include "client/ui/player_list.hpp"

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

bool is_speaking(const audio::SpeechStatus& speech, EntityId player) {
  return std::ranges::count(speech.speakers, player, &audio::Speaker::player) > 0;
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

void add_signs_to_tags(scene::Overlay& overlay, const Style& style,
                       const audio::SpeechStatus& speech, const std::vector<scene::NameTag>& tags) {
  const float size = 16 * style.hud_scale;
  const Rect room = Rect::around(style.canvas / 2.0F, style.canvas - size);
  for (const scene::NameTag& tag : tags) {
    const glm::vec2 middle =
        style.canvas / 2.0F + tag.at * style.canvas.x - glm::vec2(0, 1.7F * size);
    if (!is_speaking(speech, tag.player) || !room.contains(middle)) continue;
    add_speech_sign(overlay, speech, tag.player, middle, size,
                    faded(figure::player_colour(tag.player), tag.strength));
  }
}

void add_speakers(scene::Overlay& overlay, const Style& style, const audio::SpeechStatus& speech,
                  const View& view) {
  constexpr std::size_t columns = 10;
  const float size = 13 * style.menu_scale;
  const float pitch = 1.8F * size;
  glm::vec2 sign{style.canvas.x - hud_inset - size / 2, style.canvas.y / 2 - 2 * pitch};
  for (const Entity* seat : seats_of(view)) {
    const EntityId player = player_in(*seat);
    sign.y += pitch;
    if (!is_speaking(speech, player)) continue;
    const scene::Label name{
        .text = is_own(*seat, view) ? "YOU" : shortened(name_of(*seat, view), columns),
        .at = sign - glm::vec2(size, 0),
        .size = size,
        .colour = figure::player_colour(player),
        .align = scene::Align::right};
    const float left = bounds(name).at.x - size / 2;
    overlay.plates.push_back({{left, sign.y - 0.8F * size},
                              {sign.x + size - left, 1.6F * size},
                              black(style.plate_opacity())});
    overlay.labels.push_back(name);
    add_speech_sign(overlay, speech, player, sign, size, name.colour);
  }
}

Effect toggle_mute(EntityId player) {
  return [player](Turn& turn) { turn.requests.mute = player; };
}

}  // namespace nightshift::ui
