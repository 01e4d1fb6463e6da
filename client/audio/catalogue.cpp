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
});

constexpr bool lists_each_sound_in_order() {
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (entries[i].sound != static_cast<Sound>(i)) return false;
  }
  return entries.back().sound == Sound::menu_back;
}
static_assert(lists_each_sound_in_order());

}  // namespace

std::span<const Entry> catalogue() { return entries; }

}  // namespace nightshift::audio
