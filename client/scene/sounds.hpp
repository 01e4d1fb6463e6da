// The table of sounds that all modes share. To add a sound, write its recipe in
// client/audio/recipes, then declare the recipe and add a row here.
#pragma once

#include <array>

#include "client/scene/sound.hpp"
#include "shared/world/shifts.hpp"
#include "shared/world/view.hpp"

namespace nightshift::audio {

namespace recipe {
// music.cpp
Recipe drone, dread, chase, heartbeat, music_box, far_music_box, dawn, woke_sting, caught_sting;
// building.cpp
Recipe room_tone, duct_air, duct_knock, ballast, lamp_tick, lamp_blew, tape_player, tape_call,
    exit_call, exit_opened;
// ducts.cpp
Recipe duct_thump, vent_entered, vent_rattle, vent_bang;
// watchman.cpp
Recipe step_tile, step_carpet, step_balls, light_switch, beam_warning, battery_low, battery_dead,
    escaped, step_concrete, step_metal;
// grinny.cpp
Recipe grinny_step, grinny_breath, held_breath, grinny_felt, grinny_laugh, whisper, growl, tread,
    wheezing, lullaby, grinny_stirs, mocking_laugh;
inline constexpr std::size_t whisper_phrases = 8;
inline constexpr std::size_t lullaby_phrases = 4;
// screams.cpp
Recipe scream, scream_of_feedback, scream_of_laughter, scream_of_the_animal, scream_of_the_choir,
    scream_from_below;
// tape_deck.cpp
Recipe hiss, tracking, snow, test_tone, still_frame, glitch, tape_collected, machine_wakes,
    machine_call, tape_taken, tape_loaded, rewind, tape_rewound, tape_start, tape_stop, menu_move,
    menu_choose, menu_back;
// chatter.cpp
Recipe chat_line, pin_chirp;
// air.cpp
Recipe office_tone, cellar_tone, loft_tone, rain, mains, computer, generator, dead_generator,
    power_failed, power_restored;
}  // namespace recipe

namespace table {
// Name, recipe, {form, bus, loudness, reverb, reach, variants, on tape},
// {event, origin, height}, {caption, weight}, varied, own gain.
// clang-format off
inline constexpr auto shared_sounds = std::to_array<Sound>({
    {"drone", recipe::drone, {stereo_loop, music, -29}},
    {"dread", recipe::dread, {stereo_loop, music, -28}},
    {"chase", recipe::chase, {stereo_loop, music, -25}},
    {"heartbeat", recipe::heartbeat, {shot, music, -25, 0, 2, 2}},
    {"music_box", recipe::music_box, {loop, music, -21, 0.6F}},
    {"far_music_box", recipe::far_music_box, {loop, music, -31, 1, 5}},
    {"dawn", recipe::dawn, {stereo_loop, music, -27}},
    {"woke_sting", recipe::woke_sting, {stereo_shot, music, -19, 0.3F}},

    {"room_tone", recipe::room_tone, {stereo_loop, ambience, -43}},
    {"duct_air", recipe::duct_air, {loop, ambience, -36, 0.4F, 3}},
    {"duct_knock", recipe::duct_knock, {shot, ambience, -26, 1, 5, 6}},
    {"ballast", recipe::ballast, {loop, ambience, -36, 0.2F, 3}},
    {"lamp_tick", recipe::lamp_tick, {shot, ambience, -28, 0.5F, 4, 4}, {}, {}, varied},
    {"tape_player", recipe::tape_player, {loop, ambience, -33, 0.2F, 1.5F}},
    {"hiss", recipe::hiss, {stereo_loop, ambience, -46}},
    {"tracking", recipe::tracking, {loop, ambience, -27}},
    {"snow", recipe::snow, {stereo_loop, ambience, -22}},
    {"test_tone", recipe::test_tone, {loop, ambience, -37}},
    {"still_frame", recipe::still_frame, {loop, ambience, -46, 0, 2, 1, false}},

    {"tape_call", recipe::tape_call, {loop, effects, -30, 0.4F, 1.5F}},
    {"exit_call", recipe::exit_call, {loop, effects, -23, 0.4F, 4}},
    {"exit_opened", recipe::exit_opened, {shot, effects, -17, 0.8F, 10},
     {event_kind::exit_opened, fixture}, {"a door hums", 2}},
    {"step_tile", recipe::step_tile, {shot, effects, -30, 0.5F, 2, 6},
     {}, {"footsteps", 0}, varied},
    {"step_carpet", recipe::step_carpet, {shot, effects, -32, 0.2F, 2, 6},
     {}, {"footsteps", 0}, varied},
    {"step_balls", recipe::step_balls, {shot, effects, -26, 0.4F, 2, 5},
     {}, {"footsteps", 0}, varied},
    {"step_soft", recipe::step_carpet, {shot, effects, -41, 0, 2, 3}, {}, {}, varied},
    {"light_switch", recipe::light_switch, {shot, effects, -29, 0.2F, 2, 2}, {}, {}, varied},
    {"beam_warning", recipe::beam_warning, {shot, effects, -23, 0.1F, 2, 2},
     {event_kind::flicker_warning, body}, {"flashlight sputters", 2}},
    {"battery_low", recipe::battery_low, {shot, effects, -23, 0.1F},
     {event_kind::battery_low, body, waist_height}, {"battery beeps", 2}},
    {"battery_dead", recipe::battery_dead, {shot, effects, -21, 0.1F},
     {event_kind::battery_dead, body, waist_height}, {"flashlight dies", 2}},
    {"escaped", recipe::escaped, {shot, effects, -19, 0.4F}, {event_kind::escaped, body}},

    {"machine_wakes", recipe::machine_wakes, {shot, effects, -18, 0.5F, 12},
     {event_kind::tape_appeared, body, waist_height}, {"a tape player hums", 1}},
    {"machine_call", recipe::machine_call, {loop, effects, -24, 0.08F, 40}},
    {"tape_taken", recipe::tape_taken, {shot, effects, -22, 0.2F, 3},
     {event_kind::tape_taken, body, waist_height}, {"cassette clatters", 1}},
    {"tape_loaded", recipe::tape_loaded, {shot, effects, -19, 0.6F, 4},
     {event_kind::tape_loaded, body, waist_height}, {"cassette clatters", 1}},
    {"rewind", recipe::rewind, {loop, effects, -21, 0.9F, 6}},
    {"tape_rewound", recipe::tape_rewound, {shot, effects, -17, 0.7F, 6},
     {event_kind::tape_rewound, body, waist_height}, {"the tape clunks to a stop", 1}},

    {"duct_thump", recipe::duct_thump, {shot, effects, -16, 0.5F, 6, 5},
     {event_kind::duct_thump, body}, {"thumping overhead", 3}, varied},
    {"vent_entered", recipe::vent_entered, {shot, effects, -19, 0.5F, 7},
     {event_kind::vent_entered, body, waist_height}, {"scrabbling in a vent", 3}},
    {"vent_rattle", recipe::vent_rattle, {shot, effects, -14, 0.4F, 10, 2},
     {event_kind::vent_rattle, body, waist_height}, {"a vent rattles", 4}},
    {"vent_bang", recipe::vent_bang, {shot, effects, -14, 0.7F, 9, 3},
     {}, {"a grille bangs", 2}, varied},

    {"grinny_step", recipe::grinny_step, {shot, effects, -15, 0.45F, 3.5F, 6},
     {}, {"dragging steps", 3}, varied},
    {"grinny_breath", recipe::grinny_breath, {loop, effects, -16, 0.25F, 2.5F}},
    {"grinny_felt", recipe::grinny_felt, {loop, effects, -23, 0.25F, 2}},
    {"grinny_laugh", recipe::grinny_laugh, {shot, effects, -15, 0.9F, 9},
     {event_kind::grinny_woke, body, mouth_height}, {"something stirs", 3}},
    {"grinny_stirs", recipe::grinny_stirs, {shot, effects, -14, 0.4F, 18},
     {event_kind::grinny_stirred, body, mouth_height}, {"a bell shakes", 4}},
    {"mocking_laugh", recipe::mocking_laugh, {shot, effects, -12, 0.3F, 12, 2},
     {event_kind::laugh, body, mouth_height}, {"mocking laughter", 4}},
    {"whisper", recipe::whisper, {shot, effects, -15, 0.5F, 4, recipe::whisper_phrases},
     {event_kind::whisper, body, mouth_height}, {"whispering", 3}, varied},
    {"growl", recipe::growl, {shot, effects, -10, 0.15F, 7, 3},
     {event_kind::growl, body, mouth_height}, {"GROWLING", 4}},
    {"caught_sting", recipe::caught_sting, {stereo_shot, effects, -14, 0.3F},
     {event_kind::caught, body}, {"it pounces", 4}},
    {"scream", recipe::scream, {shot, effects, -5, 0.4F, 6}, {}, {"shrieking", 4}},

    {"scream_of_feedback", recipe::scream_of_feedback, {shot, effects, -6, 0.4F, 6},
     {}, {"a speaker howls", 4}},
    {"scream_of_laughter", recipe::scream_of_laughter, {shot, effects, -6, 0.4F, 6},
     {}, {"shrieking laughter", 4}},
    {"scream_of_the_animal", recipe::scream_of_the_animal, {shot, effects, -6, 0.4F, 6},
     {}, {"roaring", 4}},
    {"scream_of_the_choir", recipe::scream_of_the_choir, {shot, effects, -6, 0.6F, 6},
     {}, {"many voices wail", 4}},
    {"scream_from_below", recipe::scream_from_below, {shot, effects, -6, 0.2F, 6},
     {}, {"a smothered shriek", 4}},
    {"lamp_blew", recipe::lamp_blew, {shot, effects, -17, 0.7F, 8, 2},
     {event_kind::lamp_blew, fixture}, {"a lamp blows", 2}, varied},
    {"glitch", recipe::glitch, {shot, effects, -26, 0, 2, 4}, {}, {"static crackles", 1}, varied},
    {"tape_collected", recipe::tape_collected, {shot, effects, -21, 0.2F, 3},
     {event_kind::tape_collected, body}, {"cassette rattles", 1}},
    {"tape_start", recipe::tape_start, {shot, effects, -26, 0, 2, 1, false}},
    {"tape_stop", recipe::tape_stop, {shot, effects, -26, 0, 2, 1, false}},
    {"menu_move", recipe::menu_move, {shot, effects, -33, 0, 2, 1, false}},
    {"menu_choose", recipe::menu_choose, {shot, effects, -27, 0, 2, 1, false}},
    {"menu_back", recipe::menu_back, {shot, effects, -28, 0, 2, 1, false}},
    {"chat_line", recipe::chat_line, {shot, effects, -31, 0, 2, 1, false}},
    {"pin", recipe::pin_chirp, {shot, effects, -20, 0.1F},
     {}, {"a friend points", 0}, unvaried, 0.4F},

    // Only a building of several rooms needs these, so they are made last.
    {"office_tone", recipe::office_tone, {stereo_loop, ambience, -41}},
    {"cellar_tone", recipe::cellar_tone, {stereo_loop, ambience, -38}},
    {"loft_tone", recipe::loft_tone, {stereo_loop, ambience, -42}},
    {"rain", recipe::rain, {stereo_loop, ambience, -37}},
    {"mains", recipe::mains, {loop, ambience, -49}},
    {"step_concrete", recipe::step_concrete, {shot, effects, -30, 0.7F, 2, 5},
     {}, {"footsteps", 0}, varied},
    {"step_metal", recipe::step_metal, {shot, effects, -28, 0.7F, 2, 5},
     {}, {"footsteps", 0}, varied},
});
// clang-format on
}  // namespace table

consteval SoundId shared_sound(std::string_view name) {
  return find_sound(table::shared_sounds, name);
}

}  // namespace nightshift::audio
