#include "client/audio/cues.hpp"

#include <algorithm>
#include <array>

#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::audio {
namespace {

struct Answer {
  CueKind cue;
  Sound sound;
  bool varied = false;  // what is heard again and again is never quite the same twice
  float own_gain = 1;   // with no position: a player's own must not hide a rival's
};

constexpr auto answers = std::to_array<Answer>({
    {CueKind::grinny_woke, Sound::grinny_laugh},
    {CueKind::beam_warning, Sound::beam_warning},
    {CueKind::tape_collected, Sound::tape_collected},
    {CueKind::exit_opened, Sound::exit_opened},
    {CueKind::caught, Sound::caught_sting},
    {CueKind::scream, Sound::scream},
    {CueKind::escaped, Sound::escaped},
    {CueKind::tape_appeared, Sound::machine_wakes},
    {CueKind::tape_taken, Sound::tape_taken},
    {CueKind::tape_loaded, Sound::tape_loaded},
    {CueKind::tape_rewound, Sound::tape_rewound},
    {CueKind::battery_low, Sound::battery_low},
    {CueKind::battery_dead, Sound::battery_dead},
    {CueKind::growl, Sound::growl},
    {CueKind::vent_entered, Sound::vent_entered},
    {CueKind::vent_rattle, Sound::vent_rattle},
    {CueKind::round_began, Sound::round_began},
    {CueKind::round_waning, Sound::round_waning},
    {CueKind::rage_began, Sound::rage_began},
    {CueKind::bays_locked, Sound::bays_locked},
    {CueKind::hour_changed, Sound::hour_chime},
    {CueKind::heart_failed, Sound::heart_failed},
    {CueKind::night_began, Sound::night_began},
    {CueKind::night_ended, Sound::night_ended},
    {CueKind::paged, Sound::pager},
    {CueKind::mail_came, Sound::mail_came},
    {CueKind::power_failed, Sound::power_failed},
    {CueKind::power_restored, Sound::power_restored},
    {CueKind::bought, Sound::bought},
    {CueKind::task_done, Sound::task_done},
    {CueKind::chore_found, Sound::chore_found},
    {CueKind::clue_found, Sound::clue_found},
    {CueKind::bell, Sound::bell},
    {CueKind::admitted, Sound::admitted},
    {CueKind::refused, Sound::refused},
    {CueKind::locked_down, Sound::locked_down},
    {CueKind::complained, Sound::complained},
    {CueKind::lamp_switch, Sound::lamp_switch},
    {CueKind::phantom_knocking, Sound::knocking},
    {CueKind::phantom_gone, Sound::phantom_gone},
    {CueKind::step_tile, Sound::step_tile, true},
    {CueKind::step_carpet, Sound::step_carpet, true},
    {CueKind::step_balls, Sound::step_balls, true},
    {CueKind::step_concrete, Sound::step_concrete, true},
    {CueKind::step_metal, Sound::step_metal, true},
    {CueKind::grinny_step, Sound::grinny_step, true},
    {CueKind::cast_step, Sound::cast_step, true},
    {CueKind::husk_step, Sound::husk_step, true},
    {CueKind::crew_step, Sound::crew_step, true},
    {CueKind::whisper, Sound::whisper, true},
    {CueKind::glitch, Sound::glitch, true},
    {CueKind::lamp_flicker, Sound::lamp_tick, true},
    {CueKind::light_switch, Sound::light_switch, true},
    {CueKind::duct_thump, Sound::duct_thump, true},
    {CueKind::vent_bang, Sound::vent_bang, true},
    {CueKind::door_rattled, Sound::door_rattled, true},
    {CueKind::item_taken, Sound::item_taken, true},
    {CueKind::item_dropped, Sound::item_dropped, true},
    {CueKind::breathing, Sound::held_breath, true},
    // These two must be taken for the real thing.
    {CueKind::phantom_murmur, Sound::whisper, true},
    {CueKind::phantom_step, Sound::grinny_step, true},
    {CueKind::footfall, Sound::footfall, true, 0.24F},
    {CueKind::tiptoe, Sound::tiptoe, true},
    {CueKind::whine, Sound::whine, false, 0.045F},
    {CueKind::panting, Sound::panting, true, 0.12F},
    {CueKind::flash, Sound::flash},
    {CueKind::dry_click, Sound::dry_click},
    {CueKind::tread, Sound::tread, true},
    {CueKind::wheeze, Sound::wheezing, true},
    {CueKind::lullaby, Sound::lullaby},
    {CueKind::door_eased, Sound::door_eased, true},
    {CueKind::door_shoved, Sound::door_shoved, true},
    {CueKind::door_slapped, Sound::door_slapped, true},
    {CueKind::lamp_caught, Sound::lamp_caught, true},
    {CueKind::lamp_died, Sound::lamp_died},
    {CueKind::sighted, Sound::sighted},
    {CueKind::bulb_appeared, Sound::bulb_appeared},
    {CueKind::bulb_taken, Sound::bulb_taken},
    {CueKind::maze_opened, Sound::maze_opened},
    {CueKind::ring_warning, Sound::ring_warning},
    {CueKind::ring_closed, Sound::shutters},
    {CueKind::grinny_came, Sound::grinny_came},
    {CueKind::round_won, Sound::round_won},
    {CueKind::round_lost, Sound::round_lost},
    {CueKind::round_drawn, Sound::round_drawn},
});

// In the maze a player lives by faint sounds, which the tape's own noise must not cover.
float tape_noise_in(const Ambience& ambience) { return ambience.maze ? 0.06F : 1; }

Order door_order(const Cue& cue, bool power) {
  const bool opened = cue.kind == CueKind::door_opened;
  const auto order = [&](Sound sound, float pitch = 1) {
    return Order{sound, 1, cue.position, pitch};
  };
  const Sound vault = opened ? Sound::vault_opened : Sound::vault_shut;
  if (cue.text == door_kind::office) return order(vault);
  if (cue.text == door_kind::archive) return order(vault, 1.3F);
  if (cue.text == door_kind::airlock) return order(Sound::airlock_moved, opened ? 1 : 0.85F);
  if (cue.text == door_kind::bay) return order(Sound::gate_moved, opened ? 1.05F : 0.92F);
  if (cue.text != door_kind::powered) return order(opened ? Sound::door_opened : Sound::door_shut);
  if (!power) return order(Sound::gate_moved, 0.7F);
  return order(opened ? Sound::slider_opened : Sound::slider_shut);
}

}  // namespace

float pitch_of_species(std::uint32_t look) {
  constexpr std::array<float, cast_size> pitches{0.8F, 0.88F, 1.12F, 0.95F, 1.22F, 1.03F};
  return pitches.at(look % cast_size);
}

void order_cue(const Cue& cue, const Ambience& ambience, Random& random, Orders& orders) {
  if (cue.kind == CueKind::grinny_woke) orders.push_back({Sound::woke_sting});
  // A sting is music, and is not to be muffled by the walls that Grinny is behind.
  if (cue.kind == CueKind::encounter) orders.push_back({Sound::encounter});
  if (cue.kind == CueKind::door_opened || cue.kind == CueKind::door_shut)
    orders.push_back(door_order(cue, ambience.power));
  // The lamp's switch has a cue of its own.
  if (cue.kind == CueKind::item_applied && cue.text != item_kind::uv_lamp)
    orders.push_back({cue.text == item_kind::tonic ? Sound::swallow : Sound::battery_change});
  // The bell is repeated over the public address, for a player who is far from the booth.
  if (cue.kind == CueKind::bell) orders.push_back({Sound::bell, 0.2F});
  if (cue.kind == CueKind::flash && !cue.grade) orders.push_back({Sound::print, 1, cue.position});

  const auto* answer = std::ranges::find(answers, cue.kind, &Answer::cue);
  if (answer == answers.end()) return;
  Order order{.sound = answer->sound, .position = cue.position, .grade = cue.grade};
  if (answer->varied) {
    // A graded sound's level has a meaning.
    if (!cue.grade) order.gain = random.between(0.8F, 1.0F);
    order.pitch = random.between(0.94F, 1.06F);
  }
  if (!cue.position) order.gain *= answer->own_gain;
  // All cameras whine on the same beat, so one's own is on a lower note than a rival's.
  if (cue.kind == CueKind::whine && !cue.position) order.pitch = 0.8F;
  if (cue.kind == CueKind::glitch) order.gain *= tape_noise_in(ambience);
  if (cue.kind == CueKind::cast_step || cue.kind == CueKind::husk_step)
    order.pitch *= pitch_of_species(cue.look);
  if ((cue.kind == CueKind::item_taken || cue.kind == CueKind::item_dropped) &&
      cue.text == item_kind::feed)
    order.sound = Sound::sack;
  orders.push_back(order);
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
  const float noise = scene.mood == Mood::dying ? 1 : tape_noise_in(scene.ambience);
  play(Sound::hiss, noise * (0.4F + 0.6F * wear.threat));
  play(Sound::tracking, noise * (0.35F * wear.threat * wear.threat + wear.glitch));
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
