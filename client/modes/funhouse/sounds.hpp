// Funhouse's table of sounds. The recipes are in this mode's audio/recipes folder.
#pragma once

#include <array>

#include "client/scene/sounds.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::audio {

namespace recipe {
// mirrors.cpp
Recipe mirror_tone, lamp_buzz, lamp_sputter, lamp_caught, lamp_died, hinge, door_eased,
    door_settled, door_shoved, door_slapped, ring_warning, shutters;
// photographer.cpp
Recipe footfall, tiptoe, whine, panting, flash, print, dry_click, bulb_appeared, bulb_taken;
// giggle.cpp
Recipe muffled_giggle;
// music.cpp
Recipe sighted, maze_opened, grinny_came, round_won, round_lost, round_drawn;
}  // namespace recipe

namespace table {
inline constexpr float ear_height = 1.6F;
inline constexpr float door_middle = 1.3F;

// Name, recipe, {form, bus, loudness, reverb, reach, variants, on tape},
// {event, origin, height}, {caption, weight}, varied, own gain.
// clang-format off
inline constexpr auto maze_sounds = std::to_array<Sound>({
    {"mirror_tone", recipe::mirror_tone, {stereo_loop, ambience, -59}},
    {"lamp_buzz", recipe::lamp_buzz, {loop, ambience, -52, 0.1F, 2.5F}},
    {"lamp_sputter", recipe::lamp_sputter, {loop, effects, -41, 0.2F, 2.5F}},
    {"lamp_caught", recipe::lamp_caught, {shot, effects, -29, 0.4F, 3, 3},
     {event_kind::lamp_caught, fixture, hex_grid::lamp_height}, {}, varied},
    {"lamp_died", recipe::lamp_died, {shot, effects, -20, 0.5F, 4, 2},
     {event_kind::lamp_died, fixture, hex_grid::lamp_height}, {"a lamp pops", 2, only_if_graded}},
    {"hinge", recipe::hinge, {loop, effects, -44, 0.2F, 1.5F}},
    {"door_eased", recipe::door_eased, {shot, effects, -39, 0.1F, 2, 3},
     {event_kind::door_eased, fixture, door_middle}, {"a hinge creaks", 4, only_if_graded}, varied},
    {"door_settled", recipe::door_settled, {shot, effects, -40, 0.2F, 2, 2}},
    {"door_shoved", recipe::door_shoved, {shot, effects, -13, 0.7F, 5, 3},
     {event_kind::door_shoved, fixture, door_middle}, {"a door bangs", 3, only_if_graded}, varied},
    {"door_slapped", recipe::door_slapped, {shot, effects, -20, 0.6F, 3, 3},
     {event_kind::door_slapped, fixture, door_middle},
     {"a door flaps shut", 1, only_if_graded}, varied},
    {"ring_warning", recipe::ring_warning, {shot, effects, -25, 0.8F},
     {event_kind::ring_warning, nowhere}, {"a closing bell", 2}},
    {"shutters", recipe::shutters, {shot, effects, -19, 0.8F},
     {event_kind::ring_closed, nowhere}, {"shutters crash down", 2}},

    {"footfall", recipe::footfall, {shot, effects, -18, 0.4F, 4, 6},
     {event_kind::footfall, body}, {"quick steps", 3, only_if_graded}, varied, 0.24F},
    {"tiptoe", recipe::tiptoe, {shot, effects, -43, 0.1F, 2, 4}, {}, {}, varied},
    {"whine", recipe::whine, {shot, effects, -22, 0.2F, 2, 2},
     {event_kind::whine, body, ear_height},
     {"a camera whines", 4, only_if_graded}, unvaried, 0.045F},
    {"panting", recipe::panting, {shot, effects, -19, 0.25F, 2, 3},
     {event_kind::panting, body, ear_height}, {"panting", 4, only_if_graded}, varied, 0.12F},
    {"flash", recipe::flash, {shot, effects, -13, 0.7F, 8},
     {event_kind::flash, body, ear_height}, {"a flash pops", 4, only_if_graded}},
    {"print", recipe::print, {shot, effects, -29, 0.15F}},
    {"dry_click", recipe::dry_click, {shot, effects, -25, 0.3F, 3, 2},
     {event_kind::dry_click, body, ear_height}, {"a dry click", 2}},
    {"bulb_appeared", recipe::bulb_appeared, {shot, effects, -30, 1},
     {event_kind::bulb_appeared, nowhere}, {"a bulb drops somewhere", 1}},
    {"bulb_taken", recipe::bulb_taken, {shot, effects, -26, 0.2F, 3},
     {event_kind::bulb_taken, body, ear_height}},
    {"tread", recipe::tread, {shot, effects, -15, 0.4F, 5, 5},
     {event_kind::tread, body}, {"heavy steps", 3, only_if_graded}, varied},
    {"wheezing", recipe::wheezing, {shot, effects, -17, 0.25F, 3, 3},
     {event_kind::wheeze, body, ear_height}, {"WHEEZING", 4, only_if_graded}, varied},
    {"lullaby", recipe::lullaby, {shot, effects, -17, 0.6F, 8, recipe::lullaby_phrases},
     {event_kind::lullaby, body, ear_height}, {"humming", 2, only_if_graded}},
    {"muffled_giggle", recipe::muffled_giggle, {shot, effects, -14, 0.35F, 6, 3},
     {event_kind::giggle, body, ear_height}, {"GIGGLING", 4, only_if_graded}, varied},
    {"whispered_call", recipe::whisper, {shot, effects, -12, 0.6F, 8, recipe::whisper_phrases},
     {event_kind::whisper, body, ear_height}, {"whispering", 3, only_if_graded}},
    {"growled_call", recipe::growl, {shot, effects, -12, 0.6F, 8},
     {event_kind::growl, body, ear_height}, {"growling", 3, only_if_graded}},
    {"laughed_call", recipe::mocking_laugh, {shot, effects, -12, 0.6F, 8},
     {event_kind::laugh, body, ear_height}, {"mocking laughter", 3, only_if_graded}},

    {"sighted", recipe::sighted, {stereo_shot, effects, -26, 0.2F},
     {event_kind::sighted, nowhere}, {"your light finds someone", 4}},
    {"maze_opened", recipe::maze_opened, {shot, music, -28, 0.7F},
     {event_kind::maze_opened, nowhere}},
    {"grinny_came", recipe::grinny_came, {shot, effects, -20, 0.9F},
     {event_kind::grinny_came, nowhere}, {"a bolt is drawn; laughter", 3}},
    {"round_won", recipe::round_won, {shot, music, -22, 0.6F}},
    {"round_lost", recipe::round_lost, {shot, music, -22, 0.6F}},
    {"round_drawn", recipe::round_drawn, {shot, music, -23, 0.6F}},
});
// clang-format on
}  // namespace table

consteval SoundId maze_sound(std::string_view name) { return find_sound(table::maze_sounds, name); }

}  // namespace nightshift::audio
