#include "client/audio/cues.hpp"

#include <algorithm>

namespace nightshift::audio {
namespace {

constexpr bool is_in_play(Mood mood) { return mood == Mood::calm || mood == Mood::hunted; }

}  // namespace

void order_cue(const Cue& cue, Random& random, Orders& orders) {
  const auto play = [&](Sound sound) { orders.push_back({sound, 1, cue.position}); };
  // What is heard again and again is never quite the same twice.
  const auto vary = [&](Sound sound) {
    orders.push_back(
        {sound, random.between(0.8F, 1.0F), cue.position, random.between(0.94F, 1.06F)});
  };
  switch (cue.kind) {
    case CueKind::step_tile:
      return vary(Sound::step_tile);
    case CueKind::step_carpet:
      return vary(Sound::step_carpet);
    case CueKind::step_balls:
      return vary(Sound::step_balls);
    case CueKind::grinny_step:
      return vary(Sound::grinny_step);
    case CueKind::grinny_woke:
      orders.push_back({Sound::woke_sting});
      return play(Sound::grinny_laugh);
    case CueKind::whisper:
      return vary(Sound::whisper);
    case CueKind::glitch:
      return vary(Sound::glitch);
    case CueKind::lamp_flicker:
      return vary(Sound::lamp_tick);
    case CueKind::beam_warning:
      return play(Sound::beam_warning);
    case CueKind::light_switch:
      return vary(Sound::light_switch);
    case CueKind::tape_collected:
      return play(Sound::tape_collected);
    case CueKind::exit_opened:
      return play(Sound::exit_opened);
    case CueKind::caught:
      return play(Sound::caught_sting);
    case CueKind::scream:
      return play(Sound::scream);
    case CueKind::escaped:
      return play(Sound::escaped);
    case CueKind::tape_appeared:
      return play(Sound::machine_wakes);
    case CueKind::tape_taken:
      return play(Sound::tape_taken);
    case CueKind::tape_loaded:
      return play(Sound::tape_loaded);
    case CueKind::tape_rewound:
      return play(Sound::tape_rewound);
    case CueKind::battery_low:
      return play(Sound::battery_low);
    case CueKind::battery_dead:
      return play(Sound::battery_dead);
    case CueKind::growl:
      return play(Sound::growl);
    case CueKind::duct_thump:
      return vary(Sound::duct_thump);
    case CueKind::vent_entered:
      return play(Sound::vent_entered);
    case CueKind::vent_rattle:
      return play(Sound::vent_rattle);
    case CueKind::vent_bang:
      return vary(Sound::vent_bang);
    default:
      return;
  }
}

void order_tape_deck(const Scene& scene, Mood previous, Orders& orders) {
  if (scene.mood == Mood::paused) {
    if (previous != Mood::paused) orders.push_back({Sound::tape_stop});
    orders.push_back({Sound::still_frame});
    return;
  }
  if (is_in_play(scene.mood) && !is_in_play(previous)) orders.push_back({Sound::tape_start});

  const auto play = [&](Sound sound, float gain) {
    if (gain > 0) orders.push_back({sound, std::min(gain, 1.0F)});
  };
  const TapeWear& wear = scene.wear;
  play(Sound::hiss, 0.4F + 0.6F * wear.threat);
  play(Sound::tracking, 0.35F * wear.threat * wear.threat + wear.glitch);
  // Static that is dimmed to a backdrop is quiet too.
  play(Sound::snow, wear.snow * (1 - wear.fade));
  if (scene.mood == Mood::signal_lost) play(Sound::test_tone, 1);
}

Sound sound_of(MenuSound sound) {
  switch (sound) {
    case MenuSound::choose:
      return Sound::menu_choose;
    case MenuSound::back:
      return Sound::menu_back;
    case MenuSound::move:
      break;
  }
  return Sound::menu_move;
}

}  // namespace nightshift::audio
