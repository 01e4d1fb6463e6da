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

// The `look` of a lamp or of chalk is the id of its owner's entity.
namespace entity_kind {
/// At the centre of its player's cell. `progress` is its brightness.
inline constexpr std::string_view lamp = "lamp";  // `teleports` changes with the cell
/// An arrow along `yaw`, which fades from `since` to `until`
inline constexpr std::string_view chalk =
    "chalk";  // it points to the door that its owner last took
/// It stands in the corner that `yaw` points to, and blocks nothing.
inline constexpr std::string_view landmark = "landmark";
/// The spare
inline constexpr std::string_view bulb = "bulb";
/// The lens, during a verdict. Bodies and doors are then listed as photographed.
inline constexpr std::string_view photograph = "photograph";  // `look` is its owner
}  // namespace entity_kind

namespace entity_state {
/// A lamp's
inline constexpr std::string_view catching = "catching";  // it is late, or it stutters
inline constexpr std::string_view burning = "burning";
inline constexpr std::string_view dying = "dying";  // it dims, and is dead at `until`
inline constexpr std::string_view dead = "dead";
/// A door's
inline constexpr std::string_view eased = "eased";
inline constexpr std::string_view shoved = "shoved";
inline constexpr std::string_view closing = "closing";
/// A photograph's
inline constexpr std::string_view hit = "hit";
inline constexpr std::string_view missed = "missed";
/// A landmark's
inline constexpr std::string_view balloons = "balloons";
inline constexpr std::string_view horse = "horse";
inline constexpr std::string_view teddy = "teddy";
inline constexpr std::string_view clown = "clown";
inline constexpr std::string_view ticket = "ticket";
inline constexpr std::string_view chair = "chair";
}  // namespace entity_state

namespace pose_kind {
/// Grinny's, while it is braced
inline constexpr std::string_view hiding_face = "hiding_face";
}  // namespace pose_kind

inline constexpr std::array landmark_names{entity_state::balloons, entity_state::horse,
                                           entity_state::teddy,    entity_state::clown,
                                           entity_state::ticket,   entity_state::chair};

namespace objective_kind {
/// `target` is the next door on the way, and `total` the doors to go.
inline constexpr std::string_view move_in = "move_in";  // this ring is about to close; listed first
inline constexpr std::string_view photograph = "photograph";  // with a bulb; it has no target
inline constexpr std::string_view spare_bulb = "spare_bulb";
inline constexpr std::string_view survive = "survive";  // with no bulb, and none to be had
}  // namespace objective_kind

namespace gauge_kind {
inline constexpr std::string_view round = "round";                  // from 1
inline constexpr std::string_view rounds_to_win = "rounds_to_win";  // 1 against the lurker
inline constexpr std::string_view rings = "rings";  // round the middle cell, as the round began
inline constexpr std::string_view open_rings = "open_rings";
/// The rounds that Grinny has won, in a game against it of several
inline constexpr std::string_view grinny_score = "grinny_score";
/// Countdowns in seconds
inline constexpr std::string_view ring_closes = "ring_closes";    // once the warning has sounded
inline constexpr std::string_view closing_time = "closing_time";  // likewise
inline constexpr std::string_view next_round = "next_round";      // in the verdict stage
}  // namespace gauge_kind

namespace panel_kind {
/// Its subject is the winner, or 0 in a draw. The kind of its one line is the cause. If Grinny won
/// by hiding its face, `topic` is the noise that braced it.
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
/// Sounds, sent to the maker, and with no entity to other players in earshot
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
inline constexpr std::string_view giggle = "giggle";    // Grinny's, while it hides its face
/// Sent to the player concerned, as `caught` is
inline constexpr std::string_view door_eased = "door_eased";    // a player starts to ease it
inline constexpr std::string_view lamp_caught = "lamp_caught";  // each time that it comes on
inline constexpr std::string_view sighted = "sighted";          // their light has fallen on a body
inline constexpr std::string_view dry_click = "dry_click";      // the shutter, with no bulb
inline constexpr std::string_view bulb_appeared = "bulb_appeared";
inline constexpr std::string_view bulb_taken = "bulb_taken";
/// Sent to all. `count` is the round, or the ring, where 0 warns of closing time.
inline constexpr std::string_view maze_opened = "maze_opened";
inline constexpr std::string_view ring_warning = "ring_warning";
inline constexpr std::string_view ring_closed = "ring_closed";
inline constexpr std::string_view grinny_came = "grinny_came";  // both duellists have missed
/// Sent to all. Its entity is the winner, and its `topic` the cause.
inline constexpr std::string_view verdict = "verdict";
}  // namespace event_kind

// How long a player's flash lights the maze for that player.
inline constexpr Ticks flash_time{10};

// A lamp's light reaches this far from its cell's centre, through doors that are not shut.
inline constexpr float lamp_reach = 5;

// A round is over, and the next has not begun.
inline bool has_verdict(const View& view) { return view.stage == stage_kind::verdict; }

// Whether the game is against a player or a bot, and not against Grinny.
inline bool is_duel(const View& view) {
  return std::ranges::count(view.entities, entity_kind::contestant, &Entity::kind) > 1 ||
         (reading_of(view, gauge_kind::rounds_to_win) > 1 &&
          find_kind(view.gauges, gauge_kind::grinny_score) == nullptr);
}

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
