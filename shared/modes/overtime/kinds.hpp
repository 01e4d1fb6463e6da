// Overtime's kinds and states, besides those in shared/world/rewind_kinds.hpp.
#pragma once

#include <string_view>

#include "shared/world/entity_id.hpp"
#include "shared/world/hiding_kinds.hpp"

namespace nightshift::inline world {

// A hideout is not listed as an entity, but has an id so that it can be `usable`. Hideouts are
// numbered as hideouts_in() gives them.
inline constexpr std::uint32_t first_hideout_id = 20000;
constexpr EntityId hideout_entity(std::size_t hideout) {
  return EntityId(first_hideout_id + hideout);
}

namespace entity_kind {
/// A thrown one, while it flies and for a while after
inline constexpr std::string_view ball = "ball";
}  // namespace entity_kind

namespace entity_state {
/// A `door`'s, which is listed only in these states. Grinny has broken the last off its latch.
inline constexpr std::string_view locked = "locked";
inline constexpr std::string_view latched = "latched";
inline constexpr std::string_view broken = "broken";
}  // namespace entity_state

namespace pose_kind {
/// Grinny's. `look` is the id of the hideout or door, and `progress` runs to 1.
inline constexpr std::string_view searching = "searching";
inline constexpr std::string_view toppling = "toppling";
inline constexpr std::string_view forcing = "forcing";
}  // namespace pose_kind

namespace objective_kind {
/// The steps of the lesson
inline constexpr std::string_view learn_light = "learn_light";  // switch it off, to recharge
inline constexpr std::string_view learn_creep = "learn_creep";
inline constexpr std::string_view learn_hiding = "learn_hiding";
inline constexpr std::string_view learn_breath = "learn_breath";  // hold it, while hidden
}  // namespace objective_kind

namespace gauge_kind {
/// The player's balls, and breath from 0 to 100
inline constexpr std::string_view balls = "balls";
inline constexpr std::string_view breath = "breath";
/// Each game's own number, from which the window picks the lamps that work
inline constexpr std::string_view lamp_pattern = "lamp_pattern";
}  // namespace gauge_kind

namespace panel_kind {
/// For a player who has been caught. Its `topic` is the cause, and its title says it.
inline constexpr std::string_view giveaway = "giveaway";
}  // namespace panel_kind

namespace event_kind {
/// The player, at a hideout whose kind is the `topic`
inline constexpr std::string_view hideout_entered = "hideout_entered";
inline constexpr std::string_view hideout_left = "hideout_left";
/// The player
inline constexpr std::string_view gasp = "gasp";
inline constexpr std::string_view ball_thrown = "ball_thrown";
inline constexpr std::string_view balls_taken = "balls_taken";  // from the ball pit
inline constexpr std::string_view wreckage_step = "wreckage_step";
/// The player. `count` is the steps that are left.
inline constexpr std::string_view lesson_learnt = "lesson_learnt";
/// The ball
inline constexpr std::string_view ball_landed = "ball_landed";
/// The hideout, as Grinny starts and ends a search. Its kind is the `topic`.
inline constexpr std::string_view hideout_rattled = "hideout_rattled";
inline constexpr std::string_view hideout_opened = "hideout_opened";
/// The piece, by its door's id
inline constexpr std::string_view furniture_creaked = "furniture_creaked";
inline constexpr std::string_view furniture_fell = "furniture_fell";
/// The door
inline constexpr std::string_view door_slammed = "door_slammed";
inline constexpr std::string_view door_unlatched = "door_unlatched";
inline constexpr std::string_view door_tried = "door_tried";  // it is locked
inline constexpr std::string_view door_battered = "door_battered";
inline constexpr std::string_view door_broken = "door_broken";
}  // namespace event_kind

namespace giveaway_cause {
/// The `topic` of a `giveaway`, and of `caught`
inline constexpr std::string_view too_near = "too_near";
inline constexpr std::string_view light = "light";
inline constexpr std::string_view steps = "steps";
inline constexpr std::string_view ball_pit = "ball_pit";
inline constexpr std::string_view rewind = "rewind";
inline constexpr std::string_view door = "door";
inline constexpr std::string_view wreckage = "wreckage";
inline constexpr std::string_view voice = "voice";
inline constexpr std::string_view thrown_balls = "thrown_balls";
inline constexpr std::string_view circling = "circling";
inline constexpr std::string_view staring = "staring";
inline constexpr std::string_view flat_battery = "flat_battery";
inline constexpr std::string_view seen_hiding = "seen_hiding";
inline constexpr std::string_view breath = "breath";
inline constexpr std::string_view same_hideout = "same_hideout";
inline constexpr std::string_view lingering = "lingering";
}  // namespace giveaway_cause

// What a press of `use` would do, as the `topic` of a player's prompt.
namespace prompt_topic {
inline constexpr std::string_view hide = "hide";  // the `item` is the hideout's kind
inline constexpr std::string_view come_out = "come_out";
inline constexpr std::string_view shut = "shut";
inline constexpr std::string_view unlatch = "unlatch";
inline constexpr std::string_view locked = "locked";
}  // namespace prompt_topic

}  // namespace nightshift::inline world
