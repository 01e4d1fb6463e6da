// Night Watch's table of sounds. The recipes are in this mode's audio/recipes folder.
#pragma once

#include <array>

#include "client/scene/sounds.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::audio {

namespace recipe {
// music.cpp
Recipe office_tune, siren, ringing_ears, night_began, night_ended, round_began, rage_began,
    hour_chime, encounter, clue_found;
// doors.cpp
Recipe door_opened, door_shut, slider_opened, slider_shut, gate_moved, vault_opened, vault_shut,
    airlock_moved, door_rattled, crank, bays_locked, locked_down;
// duties.cpp
Recipe pager, round_waning, mail_came, bought, bell, admitted, refused, complained, task_done,
    chore_found, item_taken, item_dropped, sack, swallow, battery_change, lamp_switch, spanner,
    scrubbing;
// chores.cpp
Recipe toy_box, dripping, heater, radio;
// characters.cpp
Recipe clockwork, racing_heart, heart_failed, winding, chewing, hunger, cast_step, husk_step,
    husk_grind, crew_step, low_voice, high_voice, knocking, phantom_gone;

// frights.cpp
Recipe sting, unravelled, beaten_glass, giggle, running_feet, ball_bounces, party_horn,
    birthday_tune, jack_in_the_box, pipes_groan;
}  // namespace recipe

namespace table {
// Name, recipe, {form, bus, loudness, reverb, reach, variants, on tape},
// {event, origin, height}, {caption, weight}, varied, own gain.
// clang-format off
inline constexpr auto night_sounds = std::to_array<Sound>({
    {"computer", recipe::computer, {loop, ambience, -38, 0.1F, 1.2F}},
    {"generator", recipe::generator, {loop, ambience, -24, 0.5F, 4}},
    {"dead_generator", recipe::dead_generator, {loop, effects, -26, 0.6F, 5}},
    {"power_failed", recipe::power_failed, {shot, effects, -17, 0.7F},
     {event_kind::power_failed, nowhere}, {"the generator dies", 3}},
    {"power_restored", recipe::power_restored, {shot, effects, -20, 0.6F},
     {event_kind::power_restored, nowhere}, {"the generator starts", 1}},

    {"office_tune", recipe::office_tune, {loop, music, -33, 0.3F}},
    {"siren", recipe::siren, {loop, music, -27, 0.9F}},
    {"ringing_ears", recipe::ringing_ears, {stereo_loop, music, -40}},
    {"night_began", recipe::night_began, {shot, music, -22, 0.6F},
     {event_kind::night_began, nowhere}},
    {"night_ended", recipe::night_ended, {shot, music, -22, 0.6F},
     {event_kind::night_ended, nowhere}},
    {"round_began", recipe::round_began, {shot, music, -21, 0.7F},
     {event_kind::round_began, nowhere}},
    {"rage_began", recipe::rage_began, {shot, effects, -13, 0.7F},
     {event_kind::rage_began, nowhere}, {"an alarm wails", 4}},
    {"hour_chime", recipe::hour_chime, {shot, effects, -22, 0.8F},
     {event_kind::hour_changed, nowhere}, {"the clock strikes", 1}},
    {"encounter", recipe::encounter, {shot, music, -17, 0.5F},
     {event_kind::encounter, body, mouth_height}, {"something lunges", 4}},
    {"clue_found", recipe::clue_found, {shot, music, -24, 0.7F}, {event_kind::clue_found, nowhere}},

    {"door_opened", recipe::door_opened, {shot, effects, -23, 0.5F, 3, 3}, {}, {"a door opens", 2}},
    {"door_shut", recipe::door_shut, {shot, effects, -20, 0.7F, 3, 2},
     {event_kind::door_moved, fixture, waist_height}, {"a door shuts", 1}},
    {"slider_opened", recipe::slider_opened, {shot, effects, -24, 0.5F, 3}},
    {"slider_shut", recipe::slider_shut, {shot, effects, -23, 0.6F, 3}},
    {"gate_moved", recipe::gate_moved, {shot, effects, -22, 0.7F, 3, 2}},
    {"vault_opened", recipe::vault_opened, {shot, effects, -20, 0.6F, 3}},
    {"vault_shut", recipe::vault_shut, {shot, effects, -18, 0.8F, 3}},
    {"airlock_moved", recipe::airlock_moved, {shot, effects, -23, 0.5F, 4}},
    {"door_rattled", recipe::door_rattled, {shot, effects, -17, 0.6F, 5, 2},
     {event_kind::door_rattled, body, waist_height}, {"a locked door rattles", 1}, varied},
    {"crank", recipe::crank, {loop, effects, -22, 0.7F}},
    {"bays_locked", recipe::bays_locked, {shot, effects, -19, 0.9F},
     {event_kind::bays_locked, nowhere}, {"bolts slam", 2}},
    {"locked_down", recipe::locked_down, {shot, effects, -15, 0.6F, 5},
     {event_kind::locked_down, body, mouth_height}, {"a klaxon", 2}},

    {"pager", recipe::pager, {shot, effects, -25, 0.1F},
     {event_kind::paged, nowhere}, {"pager beeps", 1}},
    {"round_waning", recipe::round_waning, {shot, effects, -19, 0.7F},
     {event_kind::round_waning, nowhere}, {"a chime", 2}},
    {"mail_came", recipe::mail_came, {shot, effects, -27, 0.1F},
     {event_kind::mail_came, nowhere}, {"the computer chirps", 1}},
    {"bought", recipe::bought, {shot, effects, -25, 0.2F}, {event_kind::bought, nowhere}},
    {"bell", recipe::bell, {shot, effects, -19, 0.7F, 8},
     {event_kind::bell, body, mouth_height}, {"a bell rings", 2}},
    {"admitted", recipe::admitted, {shot, effects, -24, 0.3F, 4},
     {event_kind::admitted, body, mouth_height}, {"the airlock buzzes", 0}},
    {"refused", recipe::refused, {shot, effects, -23, 0.3F, 4},
     {event_kind::refused, body, mouth_height}},
    {"complained", recipe::complained, {shot, effects, -24, 0.2F},
     {event_kind::complained, nowhere}},
    {"task_done", recipe::task_done, {shot, effects, -24, 0.3F}, {event_kind::task_done, nowhere}},
    {"chore_found", recipe::chore_found, {shot, effects, -27, 0.4F},
     {event_kind::chore_found, nowhere}},
    {"item_taken", recipe::item_taken, {shot, effects, -27, 0.2F, 2, 2},
     {event_kind::item_taken, body}, {}, varied},
    {"item_dropped", recipe::item_dropped, {shot, effects, -24, 0.5F, 2, 2},
     {event_kind::item_dropped, body}, {"something drops", 0}, varied},
    {"sack", recipe::sack, {shot, effects, -26, 0.3F, 2, 2}},
    {"swallow", recipe::swallow, {shot, effects, -25, 0.1F}},
    {"battery_change", recipe::battery_change, {shot, effects, -26, 0.1F}},
    {"lamp_switch", recipe::lamp_switch, {shot, effects, -28, 0.1F}},
    {"spanner", recipe::spanner, {loop, effects, -25, 0.6F, 2}},
    {"scrubbing", recipe::scrubbing, {loop, effects, -29, 0.3F}},

    {"toy_box", recipe::toy_box, {loop, effects, -20, 0.5F, 6}},
    {"dripping", recipe::dripping, {loop, effects, -20, 0.8F, 6}},
    {"heater", recipe::heater, {loop, effects, -21, 0.4F, 6}},
    {"radio", recipe::radio, {loop, effects, -20, 0.5F, 6}},

    {"clockwork", recipe::clockwork, {shot, effects, -29, 0.3F, 2, 2}},
    {"racing_heart", recipe::racing_heart, {shot, effects, -20, 0.4F, 3, 2}},
    {"heart_failed", recipe::heart_failed, {shot, effects, -19, 0.9F},
     {event_kind::heart_failed, nowhere}, {"a spring snaps", 2}},
    {"winding", recipe::winding, {loop, effects, -24, 0.4F}},
    {"chewing", recipe::chewing, {loop, effects, -24, 0.3F}},
    {"hunger", recipe::hunger, {loop, effects, -27, 0.4F}},
    {"cast_step", recipe::cast_step, {shot, effects, -22, 0.5F, 3, 4},
     {}, {"clockwork steps", 1}, varied},
    {"husk_step", recipe::husk_step, {shot, effects, -17, 0.6F, 3.5F, 4},
     {}, {"scraping steps", 3}, varied},
    {"husk_grind", recipe::husk_grind, {loop, effects, -22, 0.4F, 2.5F}},
    {"crew_step", recipe::crew_step, {shot, effects, -28, 0.6F, 2, 4},
     {}, {"footsteps", 0}, varied},
    {"low_voice", recipe::low_voice, {loop, effects, -24, 0.15F, 2.5F}},
    {"high_voice", recipe::high_voice, {loop, effects, -24, 0.15F, 2.5F}},
    {"knocking", recipe::knocking, {shot, effects, -19, 0.7F, 5, 2}, {}, {"knocking", 3}},
    {"phantom_gone", recipe::phantom_gone, {shot, effects, -22, 0.6F, 8}},

    {"held_breath", recipe::held_breath, {shot, effects, -19, 0.4F, 3, 2},
     {event_kind::breathing, body, waist_height}, {"BREATHING", 4}, varied},

    {"shutter_fell", recipe::vault_shut, {shot, effects, -16, 0.7F, 4},
     {event_kind::shutter_moved, body, mouth_height}, {"the shutter moves", 1}},
    {"unravelled", recipe::unravelled, {shot, effects, -15, 0.4F, 4},
     {event_kind::unravelled, body, mouth_height}, {"stitches tear", 3}},
    {"beaten_glass", recipe::beaten_glass, {shot, effects, -17, 0.4F, 4},
     {event_kind::pleaded, body, mouth_height}, {"fists on the glass", 3}},
    {"unmasked", recipe::unravelled, {shot, effects, -15, 0.5F, 5},
     {event_kind::unmasked, body, mouth_height}, {"felt splits", 4}},
    {"heart_opened", recipe::clue_found, {shot, music, -24, 0.7F},
     {event_kind::heart_opened, nowhere}, {"steady clockwork", 2}},
    {"sting", recipe::sting, {shot, music, -18, 0.6F, 12}, {event_kind::spotted, nowhere},
     {"a stab of strings", 1}},
    {"vanished", recipe::phantom_gone, {shot, effects, -24, 0.6F, 8},
     {event_kind::vanished, body, mouth_height}},
    {"finale_began", recipe::round_began, {shot, music, -21, 0.7F},
     {event_kind::finale_began, nowhere}},
    {"giggle", recipe::giggle, {shot, effects, -21, 0.8F, 6, 2}, {}, {"a child giggles", 3}},
    {"running_feet", recipe::running_feet, {shot, effects, -20, 0.7F, 6},
     {}, {"small feet run", 3}},
    {"ball_bounces", recipe::ball_bounces, {shot, effects, -21, 0.8F, 6},
     {}, {"a ball bounces", 3}},
    {"party_horn", recipe::party_horn, {shot, effects, -19, 0.6F, 6}, {}, {"a party horn", 3}},
    {"birthday_tune", recipe::birthday_tune, {shot, effects, -22, 0.8F, 8},
     {}, {"a music box runs down", 3}},
    {"jack_in_the_box", recipe::jack_in_the_box, {shot, effects, -16, 0.6F, 8},
     {}, {"a jack-in-the-box", 3}},
    {"pipes_groan", recipe::pipes_groan, {shot, effects, -19, 0.9F, 8},
     {}, {"the pipes groan", 3}},
    // These have no recipe: audio/audio.cpp picks another sound for each.
    {"phantom_murmur", nullptr, {}, {}, {"whispering", 3}},
    {"phantom_step", nullptr, {}, {}, {"footsteps", 0}},
    {"spoke", nullptr, {}, {event_kind::spoke, body, mouth_height}, {"a voice", 0}},
    {"item_applied", nullptr, {}, {event_kind::item_applied, body, waist_height}},
});
// clang-format on
}  // namespace table

consteval SoundId night_sound(std::string_view name) {
  return find_sound(table::night_sounds, name);
}

}  // namespace nightshift::audio
