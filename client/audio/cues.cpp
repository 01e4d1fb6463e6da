#include "client/audio/cues.hpp"

#include <algorithm>

namespace nightshift::audio {
namespace {

float tape_noise_in(const scene::Ambience& ambience) { return ambience.hushed ? 0.06F : 1; }

}  // namespace

Order order_for(const scene::Cue& cue, Random& random) {
  Order order{.sound = cue.kind, .position = cue.position, .grade = cue.grade};
  if (cue.kind->varied) {
    // A graded sound's volume carries information, so it is not randomised.
    if (!cue.grade) order.gain = random.between(0.8F, 1.0F);
    order.pitch = random.between(0.94F, 1.06F);
  }
  if (!cue.position) order.gain *= cue.kind->own_gain;
  return order;
}

void order_cue(const scene::Cue& cue, const scene::Ambience& ambience, Random& random,
               Orders& orders) {
  if (cue.kind == shared_sound("grinny_laugh")) orders.push_back({shared_sound("woke_sting")});
  Order& order = orders.emplace_back(order_for(cue, random));
  if (cue.kind == shared_sound("glitch")) order.gain *= tape_noise_in(ambience);
}

void order_tape_deck(const scene::Scene& scene, scene::Mood previous, Orders& orders) {
  if (scene.mood == scene::Mood::paused) {
    if (previous != scene::Mood::paused) orders.push_back({shared_sound("tape_stop")});
    orders.push_back({shared_sound("still_frame")});
    return;
  }
  if (is_in_play(scene.mood) && !is_in_play(previous))
    orders.push_back({shared_sound("tape_start")});

  const auto play = [&](SoundId sound, float gain) {
    if (gain > 0) orders.push_back({sound, std::min(gain, 1.0F)});
  };
  const scene::TapeWear& wear = scene.wear;
  const float noise = scene.mood == scene::Mood::dying ? 1 : tape_noise_in(scene.ambience);
  play(shared_sound("hiss"), noise * (0.4F + 0.6F * wear.threat));
  play(shared_sound("tracking"), noise * (0.35F * wear.threat * wear.threat + wear.glitch));
  // Static gets quieter as the picture fades.
  play(shared_sound("snow"), wear.snow * (1 - wear.fade));
  if (scene.mood == scene::Mood::signal_lost) play(shared_sound("test_tone"), 1);
}

SoundId sound_of(MenuSound sound) {
  switch (sound) {
    case MenuSound::choose:
      return shared_sound("menu_choose");
    case MenuSound::back:
      return shared_sound("menu_back");
    case MenuSound::move:
      break;
  }
  return shared_sound("menu_move");
}

}  // namespace nightshift::audio
