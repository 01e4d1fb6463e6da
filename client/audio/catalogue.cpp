#include "client/audio/catalogue.hpp"

#include <array>

#include "client/audio/recipes/recipes.hpp"

namespace nightshift::audio {
namespace {

using enum Form;
using enum Bus;

// Sound, name, recipe, form, bus, loudness, reverb, reach, variants, on tape.
constexpr auto entries = std::to_array<Entry>({
    {Sound::drone, "drone", recipe::drone, stereo_loop, music, -29},
    {Sound::dread, "dread", recipe::dread, stereo_loop, music, -28},
    {Sound::chase, "chase", recipe::chase, stereo_loop, music, -25},
    {Sound::heartbeat, "heartbeat", recipe::heartbeat, shot, music, -25, 0, 2, 2},
    {Sound::music_box, "music_box", recipe::music_box, loop, music, -21, 0.6F},
    {Sound::far_music_box, "far_music_box", recipe::far_music_box, loop, music, -31, 1, 5},
    {Sound::dawn, "dawn", recipe::dawn, stereo_loop, music, -27},
    {Sound::woke_sting, "woke_sting", recipe::woke_sting, stereo_shot, music, -19, 0.3F},

    {Sound::room_tone, "room_tone", recipe::room_tone, stereo_loop, ambience, -43},
    {Sound::duct_air, "duct_air", recipe::duct_air, loop, ambience, -36, 0.4F, 3},
    {Sound::duct_knock, "duct_knock", recipe::duct_knock, shot, ambience, -26, 1, 5, 6},
    {Sound::ballast, "ballast", recipe::ballast, loop, ambience, -36, 0.2F, 3},
    {Sound::lamp_tick, "lamp_tick", recipe::lamp_tick, shot, ambience, -28, 0.5F, 4, 4},
    {Sound::tape_player, "tape_player", recipe::tape_player, loop, ambience, -33, 0.2F, 1.5F},
    {Sound::hiss, "hiss", recipe::hiss, stereo_loop, ambience, -46},
    {Sound::tracking, "tracking", recipe::tracking, loop, ambience, -27},
    {Sound::snow, "snow", recipe::snow, stereo_loop, ambience, -22},
    {Sound::test_tone, "test_tone", recipe::test_tone, loop, ambience, -37},
    {Sound::still_frame, "still_frame", recipe::still_frame, loop, ambience, -46, 0, 2, 1, false},

    {Sound::tape_call, "tape_call", recipe::tape_call, loop, effects, -30, 0.4F, 1.5F},
    {Sound::exit_call, "exit_call", recipe::exit_call, loop, effects, -23, 0.4F, 4},
    {Sound::exit_opened, "exit_opened", recipe::exit_opened, shot, effects, -17, 0.8F, 10},
    {Sound::step_tile, "step_tile", recipe::step_tile, shot, effects, -30, 0.5F, 2, 6},
    {Sound::step_carpet, "step_carpet", recipe::step_carpet, shot, effects, -32, 0.2F, 2, 6},
    {Sound::step_balls, "step_balls", recipe::step_balls, shot, effects, -26, 0.4F, 2, 5},
    {Sound::light_switch, "light_switch", recipe::light_switch, shot, effects, -29, 0.2F, 2, 2},
    {Sound::beam_warning, "beam_warning", recipe::beam_warning, shot, effects, -23, 0.1F, 2, 2},
    {Sound::battery_low, "battery_low", recipe::battery_low, shot, effects, -23, 0.1F},
    {Sound::battery_dead, "battery_dead", recipe::battery_dead, shot, effects, -21, 0.1F},
    {Sound::escaped, "escaped", recipe::escaped, shot, effects, -19, 0.4F},

    {Sound::machine_wakes, "machine_wakes", recipe::machine_wakes, shot, effects, -18, 0.5F, 12},
    {Sound::machine_call, "machine_call", recipe::machine_call, loop, effects, -24, 0.08F, 40},
    {Sound::tape_taken, "tape_taken", recipe::tape_taken, shot, effects, -22, 0.2F, 3},
    {Sound::tape_loaded, "tape_loaded", recipe::tape_loaded, shot, effects, -19, 0.6F, 4},
    {Sound::rewind, "rewind", recipe::rewind, loop, effects, -21, 0.9F, 6},
    {Sound::tape_rewound, "tape_rewound", recipe::tape_rewound, shot, effects, -17, 0.7F, 6},

    {Sound::duct_thump, "duct_thump", recipe::duct_thump, shot, effects, -16, 0.5F, 6, 5},
    {Sound::vent_entered, "vent_entered", recipe::vent_entered, shot, effects, -19, 0.5F, 7},
    {Sound::vent_rattle, "vent_rattle", recipe::vent_rattle, shot, effects, -14, 0.4F, 10, 2},
    {Sound::vent_bang, "vent_bang", recipe::vent_bang, shot, effects, -14, 0.7F, 9, 3},

    {Sound::grinny_step, "grinny_step", recipe::grinny_step, shot, effects, -15, 0.45F, 3.5F, 6},
    {Sound::grinny_breath, "grinny_breath", recipe::grinny_breath, loop, effects, -16, 0.25F, 2.5F},
    {Sound::grinny_felt, "grinny_felt", recipe::grinny_felt, loop, effects, -23, 0.25F, 2},
    {Sound::grinny_laugh, "grinny_laugh", recipe::grinny_laugh, shot, effects, -15, 0.9F, 9},
    {Sound::whisper, "whisper", recipe::whisper, shot, effects, -15, 0.5F, 4,
     recipe::whisper_phrases},
    {Sound::growl, "growl", recipe::growl, shot, effects, -10, 0.15F, 7, 3},
    {Sound::caught_sting, "caught_sting", recipe::caught_sting, stereo_shot, effects, -14, 0.3F},
    {Sound::scream, "scream", recipe::scream, shot, effects, -5, 0.4F, 6},

    {Sound::glitch, "glitch", recipe::glitch, shot, effects, -26, 0, 2, 4},
    {Sound::tape_collected, "tape_collected", recipe::tape_collected, shot, effects, -21, 0.2F, 3},
    {Sound::tape_start, "tape_start", recipe::tape_start, shot, effects, -26, 0, 2, 1, false},
    {Sound::tape_stop, "tape_stop", recipe::tape_stop, shot, effects, -26, 0, 2, 1, false},
    {Sound::menu_move, "menu_move", recipe::menu_move, shot, effects, -33, 0, 2, 1, false},
    {Sound::menu_choose, "menu_choose", recipe::menu_choose, shot, effects, -27, 0, 2, 1, false},
    {Sound::menu_back, "menu_back", recipe::menu_back, shot, effects, -28, 0, 2, 1, false},

    {Sound::office_tone, "office_tone", recipe::office_tone, stereo_loop, ambience, -41},
    {Sound::cellar_tone, "cellar_tone", recipe::cellar_tone, stereo_loop, ambience, -38},
    {Sound::loft_tone, "loft_tone", recipe::loft_tone, stereo_loop, ambience, -42},
    {Sound::rain, "rain", recipe::rain, stereo_loop, ambience, -37},
    {Sound::mains, "mains", recipe::mains, loop, ambience, -49},
    {Sound::computer, "computer", recipe::computer, loop, ambience, -38, 0.1F, 1.2F},
    {Sound::generator, "generator", recipe::generator, loop, ambience, -24, 0.5F, 4},
    {Sound::dead_generator, "dead_generator", recipe::dead_generator, loop, effects, -26, 0.6F, 5},
    {Sound::power_failed, "power_failed", recipe::power_failed, shot, effects, -17, 0.7F},
    {Sound::power_restored, "power_restored", recipe::power_restored, shot, effects, -20, 0.6F},

    {Sound::office_tune, "office_tune", recipe::office_tune, loop, music, -33, 0.3F},
    {Sound::siren, "siren", recipe::siren, loop, music, -27, 0.9F},
    {Sound::ringing_ears, "ringing_ears", recipe::ringing_ears, stereo_loop, music, -40},
    {Sound::night_began, "night_began", recipe::night_began, shot, music, -22, 0.6F},
    {Sound::night_ended, "night_ended", recipe::night_ended, shot, music, -22, 0.6F},
    {Sound::round_began, "round_began", recipe::round_began, shot, music, -21, 0.7F},
    {Sound::rage_began, "rage_began", recipe::rage_began, shot, effects, -13, 0.7F},
    {Sound::hour_chime, "hour_chime", recipe::hour_chime, shot, effects, -22, 0.8F},
    {Sound::encounter, "encounter", recipe::encounter, shot, music, -17, 0.5F},
    {Sound::clue_found, "clue_found", recipe::clue_found, shot, music, -24, 0.7F},

    {Sound::door_opened, "door_opened", recipe::door_opened, shot, effects, -23, 0.5F, 3, 3},
    {Sound::door_shut, "door_shut", recipe::door_shut, shot, effects, -20, 0.7F, 3, 2},
    {Sound::slider_opened, "slider_opened", recipe::slider_opened, shot, effects, -24, 0.5F, 3},
    {Sound::slider_shut, "slider_shut", recipe::slider_shut, shot, effects, -23, 0.6F, 3},
    {Sound::gate_moved, "gate_moved", recipe::gate_moved, shot, effects, -22, 0.7F, 3, 2},
    {Sound::vault_opened, "vault_opened", recipe::vault_opened, shot, effects, -20, 0.6F, 3},
    {Sound::vault_shut, "vault_shut", recipe::vault_shut, shot, effects, -18, 0.8F, 3},
    {Sound::airlock_moved, "airlock_moved", recipe::airlock_moved, shot, effects, -23, 0.5F, 4},
    {Sound::door_rattled, "door_rattled", recipe::door_rattled, shot, effects, -17, 0.6F, 5, 2},
    {Sound::crank, "crank", recipe::crank, loop, effects, -22, 0.7F},
    {Sound::bays_locked, "bays_locked", recipe::bays_locked, shot, effects, -19, 0.9F},
    {Sound::locked_down, "locked_down", recipe::locked_down, shot, effects, -15, 0.6F, 5},

    {Sound::pager, "pager", recipe::pager, shot, effects, -25, 0.1F},
    {Sound::round_waning, "round_waning", recipe::round_waning, shot, effects, -19, 0.7F},
    {Sound::mail_came, "mail_came", recipe::mail_came, shot, effects, -27, 0.1F},
    {Sound::bought, "bought", recipe::bought, shot, effects, -25, 0.2F},
    {Sound::bell, "bell", recipe::bell, shot, effects, -19, 0.7F, 8},
    {Sound::admitted, "admitted", recipe::admitted, shot, effects, -24, 0.3F, 4},
    {Sound::refused, "refused", recipe::refused, shot, effects, -23, 0.3F, 4},
    {Sound::complained, "complained", recipe::complained, shot, effects, -24, 0.2F},
    {Sound::task_done, "task_done", recipe::task_done, shot, effects, -24, 0.3F},
    {Sound::chore_found, "chore_found", recipe::chore_found, shot, effects, -27, 0.4F},
    {Sound::item_taken, "item_taken", recipe::item_taken, shot, effects, -27, 0.2F, 2, 2},
    {Sound::item_dropped, "item_dropped", recipe::item_dropped, shot, effects, -24, 0.5F, 2, 2},
    {Sound::sack, "sack", recipe::sack, shot, effects, -26, 0.3F, 2, 2},
    {Sound::swallow, "swallow", recipe::swallow, shot, effects, -25, 0.1F},
    {Sound::battery_change, "battery_change", recipe::battery_change, shot, effects, -26, 0.1F},
    {Sound::lamp_switch, "lamp_switch", recipe::lamp_switch, shot, effects, -28, 0.1F},
    {Sound::step_concrete, "step_concrete", recipe::step_concrete, shot, effects, -30, 0.7F, 2, 5},
    {Sound::step_metal, "step_metal", recipe::step_metal, shot, effects, -28, 0.7F, 2, 5},
    {Sound::spanner, "spanner", recipe::spanner, loop, effects, -25, 0.6F, 2},
    {Sound::scrubbing, "scrubbing", recipe::scrubbing, loop, effects, -29, 0.3F},

    {Sound::toy_box, "toy_box", recipe::toy_box, loop, effects, -20, 0.5F, 6},
    {Sound::dripping, "dripping", recipe::dripping, loop, effects, -20, 0.8F, 6},
    {Sound::heater, "heater", recipe::heater, loop, effects, -21, 0.4F, 6},
    {Sound::radio, "radio", recipe::radio, loop, effects, -20, 0.5F, 6},

    {Sound::clockwork, "clockwork", recipe::clockwork, shot, effects, -29, 0.3F, 2, 2},
    {Sound::racing_heart, "racing_heart", recipe::racing_heart, shot, effects, -20, 0.4F, 3, 2},
    {Sound::heart_failed, "heart_failed", recipe::heart_failed, shot, effects, -19, 0.9F},
    {Sound::winding, "winding", recipe::winding, loop, effects, -24, 0.4F},
    {Sound::chewing, "chewing", recipe::chewing, loop, effects, -24, 0.3F},
    {Sound::hunger, "hunger", recipe::hunger, loop, effects, -27, 0.4F},
    {Sound::cast_step, "cast_step", recipe::cast_step, shot, effects, -22, 0.5F, 3, 4},
    {Sound::husk_step, "husk_step", recipe::husk_step, shot, effects, -17, 0.6F, 3.5F, 4},
    {Sound::husk_grind, "husk_grind", recipe::husk_grind, loop, effects, -22, 0.4F, 2.5F},
    {Sound::crew_step, "crew_step", recipe::crew_step, shot, effects, -28, 0.6F, 2, 4},
    {Sound::low_voice, "low_voice", recipe::low_voice, loop, effects, -24, 0.15F, 2.5F},
    {Sound::high_voice, "high_voice", recipe::high_voice, loop, effects, -24, 0.15F, 2.5F},
    {Sound::knocking, "knocking", recipe::knocking, shot, effects, -19, 0.7F, 5, 2},
    {Sound::phantom_gone, "phantom_gone", recipe::phantom_gone, shot, effects, -22, 0.6F, 8},

    {Sound::held_breath, "held_breath", recipe::held_breath, shot, effects, -19, 0.4F, 3, 2},

    {Sound::mirror_tone, "mirror_tone", recipe::mirror_tone, stereo_loop, ambience, -59},
    {Sound::lamp_buzz, "lamp_buzz", recipe::lamp_buzz, loop, ambience, -52, 0.1F, 2.5F},
    {Sound::lamp_sputter, "lamp_sputter", recipe::lamp_sputter, loop, effects, -41, 0.2F, 2.5F},
    {Sound::lamp_caught, "lamp_caught", recipe::lamp_caught, shot, effects, -29, 0.4F, 3, 3},
    {Sound::lamp_died, "lamp_died", recipe::lamp_died, shot, effects, -20, 0.5F, 4, 2},
    {Sound::hinge, "hinge", recipe::hinge, loop, effects, -44, 0.2F, 1.5F},
    {Sound::door_eased, "door_eased", recipe::door_eased, shot, effects, -39, 0.1F, 2, 3},
    {Sound::door_settled, "door_settled", recipe::door_settled, shot, effects, -40, 0.2F, 2, 2},
    {Sound::door_shoved, "door_shoved", recipe::door_shoved, shot, effects, -13, 0.7F, 5, 3},
    {Sound::door_slapped, "door_slapped", recipe::door_slapped, shot, effects, -20, 0.6F, 3, 3},
    {Sound::ring_warning, "ring_warning", recipe::ring_warning, shot, effects, -25, 0.8F},
    {Sound::shutters, "shutters", recipe::shutters, shot, effects, -19, 0.8F},

    {Sound::footfall, "footfall", recipe::footfall, shot, effects, -18, 0.4F, 4, 6},
    {Sound::tiptoe, "tiptoe", recipe::tiptoe, shot, effects, -43, 0.1F, 2, 4},
    {Sound::whine, "whine", recipe::whine, shot, effects, -22, 0.2F, 2, 2},
    {Sound::panting, "panting", recipe::panting, shot, effects, -19, 0.25F, 2, 3},
    {Sound::flash, "flash", recipe::flash, shot, effects, -13, 0.7F, 8},
    {Sound::print, "print", recipe::print, shot, effects, -29, 0.15F},
    {Sound::dry_click, "dry_click", recipe::dry_click, shot, effects, -25, 0.3F, 3, 2},
    {Sound::bulb_appeared, "bulb_appeared", recipe::bulb_appeared, shot, effects, -30, 1},
    {Sound::bulb_taken, "bulb_taken", recipe::bulb_taken, shot, effects, -26, 0.2F, 3},
    {Sound::tread, "tread", recipe::tread, shot, effects, -15, 0.4F, 5, 5},
    {Sound::wheezing, "wheezing", recipe::wheezing, shot, effects, -17, 0.25F, 3, 3},
    {Sound::lullaby, "lullaby", recipe::lullaby, shot, effects, -17, 0.6F, 8,
     recipe::lullaby_phrases},

    {Sound::sighted, "sighted", recipe::sighted, stereo_shot, effects, -26, 0.2F},
    {Sound::maze_opened, "maze_opened", recipe::maze_opened, shot, music, -28, 0.7F},
    {Sound::grinny_came, "grinny_came", recipe::grinny_came, shot, effects, -20, 0.9F},
    {Sound::round_won, "round_won", recipe::round_won, shot, music, -22, 0.6F},
    {Sound::round_lost, "round_lost", recipe::round_lost, shot, music, -22, 0.6F},
    {Sound::round_drawn, "round_drawn", recipe::round_drawn, shot, music, -23, 0.6F},
});

constexpr bool lists_each_sound_in_order() {
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (entries[i].sound != static_cast<Sound>(i)) return false;
  }
  return entries.back().sound == Sound::round_drawn;
}
static_assert(lists_each_sound_in_order());

constexpr auto first_of_the_night = static_cast<std::size_t>(Sound::office_tone);
constexpr auto first_of_the_maze = static_cast<std::size_t>(Sound::mirror_tone);

}  // namespace

std::span<const Entry> catalogue() { return entries; }
std::span<const Entry> first_sounds() { return catalogue().first(first_of_the_night); }
std::span<const Entry> night_sounds() {
  return catalogue().first(first_of_the_maze).subspan(first_of_the_night);
}
std::span<const Entry> maze_sounds() { return catalogue().subspan(first_of_the_maze); }

}  // namespace nightshift::audio
