// The kinds and states that Funhouse adds to views and events. Its level is in hex_grid.hpp.
//
// A player's view lists that player's entity. It lists another body only while the player's light
// or flash is on that body. A player who is `carrying` has a bulb. The briefing's `player_gaze` is
// the camera's frame: `angle` is from the frame's middle to each of its four edges, and `lit_range`
// is the camera's reach.
#pragma once

#include <array>
#include <cmath>
#include <string_view>

#include "shared/modes/funhouse/hex_grid.hpp"
#include "shared/world/view.hpp"

namespace nightshift::inline world {

inline constexpr std::string_view funhouse_name = "funhouse";

namespace opponent_kind {
inline constexpr std::string_view hunter = "hunter";  // the default
inline constexpr std::string_view lurker = "lurker";
inline constexpr std::string_view player = "player";
}  // namespace opponent_kind

// The server's built-in duel bots. Any of these names can also be chosen as the opponent.
inline constexpr std::array<std::string_view, 4> duellist_names{"idle", "careless", "careful",
                                                                "camper"};

inline constexpr std::array<std::uint32_t, 3> maze_sizes{19, 37, 91};  // in cells
inline constexpr std::uint32_t usual_maze_size = 37;

namespace stage_kind {
inline constexpr std::string_view waiting = "waiting";  // for a second player, in the middle cell
inline constexpr std::string_view seeking = "seeking";  // a round is on, or its death sequence
inline constexpr std::string_view verdict = "verdict";  // a round is over, and nobody can move
}  // namespace stage_kind

namespace screen_kind {
// Shown throughout the verdict stage. Unless the game has ended, the next round starts
// automatically.
inline constexpr std::string_view verdict = "verdict";
}  // namespace screen_kind

// Where `look` is described below as the owner, it holds the id of that player's entity.
namespace entity_kind {
// The lamp that shines for one player, at the centre of their cell. `look` is its owner, and
// `progress` its brightness; at 0 they see nothing. `teleports` changes with the cell.
inline constexpr std::string_view lamp = "lamp";
// An arrow on the floor at the centre of a cell. Its yaw points to the door by which its owner last
// left the cell. `look` is the owner. It starts to fade at `since` and is gone at `until`.
inline constexpr std::string_view chalk = "chalk";
// At the centre of a cell. Its state is one of landmark_names, and it stands against the corner
// that its yaw points to. It blocks nothing.
inline constexpr std::string_view landmark = "landmark";
inline constexpr std::string_view bulb = "bulb";  // the spare, on the floor
// In the verdict stage: the camera whose picture is shown, positioned at its lens. `look` is its
// owner. The view then shows the doors and other bodies as they were in the picture.
inline constexpr std::string_view photograph = "photograph";
}  // namespace entity_kind

inline constexpr std::array<std::string_view, 6> landmark_names{"balloons", "horse",  "teddy",
                                                                "clown",    "ticket", "chair"};

namespace entity_state {
// States of a lamp.
inline constexpr std::string_view catching = "catching";  // it is late, or it stutters
inline constexpr std::string_view burning = "burning";
inline constexpr std::string_view dying = "dying";  // it dims, and is dead at `until`
inline constexpr std::string_view dead = "dead";
// States of a door.
inline constexpr std::string_view eased = "eased";
inline constexpr std::string_view shoved = "shoved";
inline constexpr std::string_view closing = "closing";
// States of a photograph.
inline constexpr std::string_view hit = "hit";
inline constexpr std::string_view missed = "missed";
}  // namespace entity_state

// An objective's `target` is the door to take next, if any. `total` is how many doors remain.
namespace objective_kind {
inline constexpr std::string_view photograph = "photograph";  // with a bulb; it has no target
inline constexpr std::string_view spare_bulb = "spare_bulb";
inline constexpr std::string_view survive = "survive";  // with no bulb, and none to be had
inline constexpr std::string_view move_in = "move_in";  // this ring is about to close; listed first
}  // namespace objective_kind

namespace gauge_kind {
inline constexpr std::string_view round = "round";                  // from 1
inline constexpr std::string_view rounds_to_win = "rounds_to_win";  // 1 against Grinny
inline constexpr std::string_view rings = "rings";  // round the middle cell, as the round began
inline constexpr std::string_view open_rings = "open_rings";
// Countdowns in seconds. The first two are listed once the warning has sounded: until the outermost
// open ring closes, and until the round ends. The third is listed in the verdict stage: until the
// next round begins.
inline constexpr std::string_view ring_closes = "ring_closes";
inline constexpr std::string_view closing_time = "closing_time";
inline constexpr std::string_view next_round = "next_round";
}  // namespace gauge_kind

namespace panel_kind {
// Listed in the verdict stage. The panel's subject is the round's winner: a player, Grinny, or none
// in a draw. The panel has one line, whose kind is the cause.
inline constexpr std::string_view verdict = "verdict";
}  // namespace panel_kind

namespace verdict_cause {
inline constexpr std::string_view photographed = "photographed";
inline constexpr std::string_view caught = "caught";
inline constexpr std::string_view shut_in = "shut_in";  // by a ring that closed
inline constexpr std::string_view closing_time = "closing_time";
inline constexpr std::string_view walked_out = "walked_out";  // the other player left
}  // namespace verdict_cause

namespace event_kind {
// Sounds. Spectators, and whoever made the sound, are told the maker's entity and position. Another
// player is told only if the sound reaches them. That player's event has no entity, and its count
// is a Loudness. Its position is the sill of the door that the sound came through or, for a sound
// in the listener's cell, a point 1.5 m away in roughly the right direction.
inline constexpr std::string_view footfall = "footfall";  // a player who hurries
inline constexpr std::string_view whine = "whine";        // a camera with a bulb in it
inline constexpr std::string_view panting = "panting";    // a player with no bulb
inline constexpr std::string_view door_shoved = "door_shoved";
inline constexpr std::string_view door_slapped = "door_slapped";  // a shoved door shuts
inline constexpr std::string_view lamp_died = "lamp_died";
inline constexpr std::string_view flash = "flash";
inline constexpr std::string_view tread = "tread";      // Grinny's step
inline constexpr std::string_view wheeze = "wheeze";    // Grinny's breath
inline constexpr std::string_view lullaby = "lullaby";  // Grinny's hum, which carries far
// Told only to the player whom they concern, and to spectators.
inline constexpr std::string_view door_eased = "door_eased";    // a player starts to ease it
inline constexpr std::string_view lamp_caught = "lamp_caught";  // each time that it comes on
inline constexpr std::string_view sighted = "sighted";          // their light has fallen on a body
inline constexpr std::string_view dry_click = "dry_click";      // the shutter, with no bulb
inline constexpr std::string_view bulb_appeared = "bulb_appeared";
inline constexpr std::string_view bulb_taken = "bulb_taken";
// Told to all, with no position.
inline constexpr std::string_view maze_opened = "maze_opened";    // count: the round
inline constexpr std::string_view ring_warning = "ring_warning";  // count: the ring, or 0 for all
inline constexpr std::string_view ring_closed = "ring_closed";    // count: the ring
inline constexpr std::string_view grinny_came = "grinny_came";    // both duellists have missed
inline constexpr std::string_view verdict = "verdict";  // entity: the winner; text: the cause
}  // namespace event_kind

// How long a player's flash lights the maze for that player.
inline constexpr Ticks flash_time{10};

// A lamp's light reaches this far from its cell's centre, through doors that are not shut.
inline constexpr float lamp_reach = 5;

// A round is over, and the next has not begun.
inline bool has_verdict(const View& view) { return view.stage == stage_kind::verdict; }

// How far each door has swung, according to a view.
inline hex_grid::Swings swings_in(const View& view) {
  hex_grid::Swings swings{};
  for (const Entity& entity : view.entities) {
    const std::size_t door = door_number(entity.id);
    if (entity.kind != entity_kind::door || door >= swings.size()) continue;
    const bool onwards = glm::dot(heading(entity.yaw), hex_grid::doorways()[door].through) > 0;
    const int swing = static_cast<int>(std::lround(entity.progress * hex_grid::wide_open));
    swings[door] = static_cast<std::int8_t>(onwards ? swing : -swing);
  }
  return swings;
}

// The entity of this kind whose `look` is `owner`, or null.
inline const Entity* find_owned(const View& view, std::string_view kind, EntityId owner) {
  const auto found = std::ranges::find_if(view.entities, [&](const Entity& entity) {
    return EntityId(entity.look) == owner && entity.kind == kind;
  });
  return found == view.entities.end() ? nullptr : &*found;
}

}  // namespace nightshift::inline world
