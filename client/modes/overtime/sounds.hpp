// Overtime's table of sounds. The recipes are in this mode's audio/recipes folder.
#pragma once

#include <array>

#include "client/scene/sounds.hpp"
#include "shared/modes/overtime/kinds.hpp"
#include "shared/world/furnishings.hpp"

namespace nightshift::audio {

namespace recipe {
// hideouts.cpp
Recipe locker_shut, locker_left, locker_rattled, locker_torn, table_crawl, table_drummed,
    table_heaved, pit_wade, pit_raked, pit_burst, hidden_breath, gasp;
// mischief.cpp
Recipe ball_thrown, ball_landed, balls_taken, furniture_creaked, furniture_fell, wreckage_step,
    door_slammed, door_unlatched, door_tried, door_battered, door_broken, lesson_learnt;
}  // namespace recipe

namespace table {
// Name, recipe, {form, bus, loudness, reverb, reach, variants, on tape},
// {event, origin, height, topic}, {caption, weight}, varied, own gain.
// clang-format off
inline constexpr auto hunt_sounds = std::to_array<Sound>({
    {"locker_shut", recipe::locker_shut, {shot, effects, -23, 0.2F, 3},
     {event_kind::hideout_entered, body, waist_height, hideout_kind::locker},
     {"a locker shuts", 1}, varied},
    {"locker_left", recipe::locker_left, {shot, effects, -21, 0.5F, 3},
     {event_kind::hideout_left, body, waist_height, hideout_kind::locker},
     {"a locker squeaks open", 1}, varied},
    {"table_entered", recipe::table_crawl, {shot, effects, -26, 0.2F, 3},
     {event_kind::hideout_entered, body, 0, hideout_kind::table}, {"crawling", 1}, varied},
    {"table_left", recipe::table_crawl, {shot, effects, -23, 0.4F, 3},
     {event_kind::hideout_left, body, 0, hideout_kind::table}, {"crawling", 1}, varied},
    {"pit_entered", recipe::pit_wade, {shot, effects, -24, 0.2F, 3},
     {event_kind::hideout_entered, body, 0, hideout_kind::ball_pit}, {"balls settle", 1}, varied},
    {"pit_left", recipe::pit_wade, {shot, effects, -21, 0.5F, 3},
     {event_kind::hideout_left, body, 0, hideout_kind::ball_pit}, {"balls spill", 1}, varied},
    {"hidden_breath", recipe::hidden_breath, {loop, effects, -26}},
    {"held_pulse", recipe::heartbeat, {shot, effects, -22, 0, 2, 2}},
    {"gasp", recipe::gasp, {shot, effects, -16, 0.4F, 4, 2},
     {event_kind::gasp, body, waist_height}, {"a gasp", 3}},

    {"locker_rattled", recipe::locker_rattled, {shot, effects, -14, 0.3F, 8},
     {event_kind::hideout_rattled, fixture, waist_height, hideout_kind::locker},
     {"it rattles a locker", 4}},
    {"locker_torn", recipe::locker_torn, {shot, effects, -13, 0.6F, 9},
     {event_kind::hideout_opened, fixture, waist_height, hideout_kind::locker},
     {"a locker is torn open", 3}},
    {"table_drummed", recipe::table_drummed, {shot, effects, -14, 0.3F, 8},
     {event_kind::hideout_rattled, fixture, waist_height, hideout_kind::table},
     {"claws drum on a table", 4}},
    {"table_heaved", recipe::table_heaved, {shot, effects, -13, 0.6F, 9},
     {event_kind::hideout_opened, fixture, waist_height, hideout_kind::table},
     {"a table bangs", 3}},
    {"pit_raked", recipe::pit_raked, {shot, effects, -14, 0.3F, 8},
     {event_kind::hideout_rattled, fixture, waist_height, hideout_kind::ball_pit},
     {"it rakes the ball pit", 4}},
    {"pit_burst", recipe::pit_burst, {shot, effects, -13, 0.6F, 9},
     {event_kind::hideout_opened, fixture, waist_height, hideout_kind::ball_pit},
     {"balls fly", 3}},

    {"ball_thrown", recipe::ball_thrown, {shot, effects, -27, 0.1F, 2, 2},
     {event_kind::ball_thrown, body, mouth_height}, {"a throw", 0}, varied},
    {"ball_landed", recipe::ball_landed, {shot, effects, -18, 0.5F, 10, 2},
     {event_kind::ball_landed, fixture}, {"a ball bounces", 2}, varied},
    {"balls_taken", recipe::balls_taken, {shot, effects, -22, 0.4F, 4},
     {event_kind::balls_taken, body}, {"balls clatter", 1}, varied},

    {"furniture_creaked", recipe::furniture_creaked, {shot, effects, -13, 0.3F, 9},
     {event_kind::furniture_creaked, fixture, mouth_height}, {"furniture groans", 4}},
    {"furniture_fell", recipe::furniture_fell, {shot, effects, -10, 0.7F, 10, 2},
     {event_kind::furniture_fell, fixture}, {"A CRASH", 4}},
    {"wreckage_step", recipe::wreckage_step, {shot, effects, -21, 0.5F, 4, 4},
     {event_kind::wreckage_step, body}, {"wreckage crunches", 1}, varied},

    {"door_slammed", recipe::door_slammed, {shot, effects, -16, 0.7F, 6, 2},
     {event_kind::door_slammed, fixture, waist_height}, {"a door slams", 2}, varied},
    {"door_unlatched", recipe::door_unlatched, {shot, effects, -25, 0.3F, 3},
     {event_kind::door_unlatched, fixture, waist_height}, {"a latch slides", 1}, varied},
    {"door_tried", recipe::door_tried, {shot, effects, -22, 0.3F, 3},
     {event_kind::door_tried, fixture, waist_height}, {"a locked door rattles", 2}, varied},
    {"door_battered", recipe::door_battered, {shot, effects, -13, 0.5F, 9, 3},
     {event_kind::door_battered, fixture, waist_height}, {"pounding on a door", 4}, varied},
    {"door_broken", recipe::door_broken, {shot, effects, -11, 0.7F, 10},
     {event_kind::door_broken, fixture, waist_height}, {"A DOOR BURSTS", 4}},

    {"lesson_learnt", recipe::lesson_learnt, {shot, effects, -23, 0.3F},
     {event_kind::lesson_learnt, body, mouth_height}, {"a chime", 1}},
});
// clang-format on
}  // namespace table

consteval SoundId hunt_sound(std::string_view name) { return find_sound(table::hunt_sounds, name); }

}  // namespace nightshift::audio
