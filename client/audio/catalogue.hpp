// Every sound in the game, with its place in the mix.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace nightshift::audio {

enum class Sound : std::uint8_t {
  drone,
  dread,
  chase,
  heartbeat,
  music_box,
  far_music_box,
  dawn,
  woke_sting,
  room_tone,
  duct_air,
  duct_knock,
  ballast,
  lamp_tick,
  tape_player,
  hiss,
  tracking,
  snow,
  test_tone,
  still_frame,
  tape_call,
  exit_call,
  exit_opened,
  step_tile,
  step_carpet,
  step_balls,
  light_switch,
  beam_warning,
  battery_low,
  battery_dead,
  escaped,
  machine_wakes,
  machine_call,
  tape_taken,
  tape_loaded,
  rewind,
  tape_rewound,
  duct_thump,
  vent_entered,
  vent_rattle,
  vent_bang,
  grinny_step,
  grinny_breath,
  grinny_felt,
  grinny_laugh,
  whisper,
  growl,
  caught_sting,
  scream,
  glitch,
  tape_collected,
  tape_start,
  tape_stop,
  menu_move,
  menu_choose,
  menu_back,
  // Night Watch's.
  office_tone,
  cellar_tone,
  loft_tone,
  rain,
  mains,
  computer,
  generator,
  dead_generator,
  power_failed,
  power_restored,
  office_tune,
  siren,
  ringing_ears,
  night_began,
  night_ended,
  round_began,
  rage_began,
  hour_chime,
  encounter,
  clue_found,
  door_opened,
  door_shut,
  slider_opened,
  slider_shut,
  gate_moved,
  vault_opened,
  vault_shut,
  airlock_moved,
  door_rattled,
  crank,
  bays_locked,
  locked_down,
  pager,
  round_waning,
  mail_came,
  bought,
  bell,
  admitted,
  refused,
  complained,
  task_done,
  chore_found,
  item_taken,
  item_dropped,
  sack,
  swallow,
  battery_change,
  lamp_switch,
  step_concrete,
  step_metal,
  spanner,
  scrubbing,
  toy_box,
  dripping,
  heater,
  radio,
  clockwork,
  racing_heart,
  heart_failed,
  winding,
  chewing,
  hunger,
  cast_step,
  husk_step,
  husk_grind,
  crew_step,
  low_voice,
  high_voice,
  knocking,
  phantom_gone,
  held_breath,
  // Funhouse's.
  mirror_tone,
  lamp_buzz,
  lamp_sputter,
  lamp_caught,
  lamp_died,
  hinge,
  door_eased,
  door_settled,
  door_shoved,
  door_slapped,
  ring_warning,
  shutters,
  footfall,
  tiptoe,
  whine,
  panting,
  flash,
  print,
  dry_click,
  bulb_appeared,
  bulb_taken,
  tread,
  wheezing,
  lullaby,
  sighted,
  maze_opened,
  grinny_came,
  round_won,
  round_lost,
  round_drawn,
};

// Which of the player's volumes a sound follows.
enum class Bus : std::uint8_t { music, effects, ambience };

// A stereo sound has no direction, but still weakens with distance.
enum class Form : std::uint8_t { shot, stereo_shot, loop, stereo_loop };

constexpr bool is_loop(Form form) { return form == Form::loop || form == Form::stereo_loop; }
constexpr bool is_stereo(Form form) {
  return form == Form::stereo_shot || form == Form::stereo_loop;
}

struct Take;

struct Entry {
  Sound sound{};
  std::string_view name;
  std::vector<float> (*recipe)(Take&) = nullptr;
  Form form = Form::shot;
  Bus bus = Bus::effects;
  float loudness = 0;  // dB below full scale, in its loudest 0.2 s, leaving out the deep bass
  float reverb = 0;    // how much of it the hall echoes, from 0 to 1
  float reach = 2;     // metres: it is at its full level this near, and weakens farther off
  std::size_t variants = 1;
  bool on_tape = true;  // a pause holds it and a cut ends it; false for the deck's own sounds
};

// In the order of `Sound`.
std::span<const Entry> catalogue();

// Its three parts. The title needs only the first, so that is made first.
std::span<const Entry> first_sounds();
std::span<const Entry> night_sounds();
std::span<const Entry> maze_sounds();

inline const Entry& entry_of(Sound sound) { return catalogue()[static_cast<std::size_t>(sound)]; }

}  // namespace nightshift::audio
