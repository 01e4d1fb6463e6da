// A Drawing is shapes on the floor plan. The terminal and the web page both draw these shapes, and
// need no level geometry.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/world/entity_id.hpp"
#include "shared/world/storeys.hpp"

namespace nightshift::lab::spectate {

using Points = std::vector<glm::vec2>;

namespace area_kind {
inline constexpr std::string_view floor = "floor";
inline constexpr std::string_view platform = "platform";  // low enough to step onto
inline constexpr std::string_view room = "room";          // a box; only its name is drawn
inline constexpr std::string_view zone = "zone";
inline constexpr std::string_view ramp = "ramp";
inline constexpr std::string_view furniture = "furniture";  // stops bodies, but not sight
inline constexpr std::string_view wreckage = "wreckage";    // furniture that has fallen
inline constexpr std::string_view wall = "wall";
inline constexpr std::string_view door = "door";
inline constexpr std::string_view open_door = "open_door";
inline constexpr std::string_view hint = "hint";
inline constexpr std::string_view lit_gaze = "lit_gaze";    // Grinny would see a lit player here
inline constexpr std::string_view dark_gaze = "dark_gaze";  // Grinny would see any player here
inline constexpr std::string_view beam = "beam";
inline constexpr std::string_view glimpse = "glimpse";  // what a player sees with no light
// In a maze.
inline constexpr std::string_view cell = "cell";
inline constexpr std::string_view closing_cell = "closing_cell";  // its warning has sounded
inline constexpr std::string_view closed_cell = "closed_cell";
inline constexpr std::string_view lamplight = "lamplight";
inline constexpr std::string_view frame = "frame";  // what a flash would take in now
inline constexpr std::string_view flash = "flash";
inline constexpr std::string_view ripple = "ripple";  // a circle that spreads from a sound
}  // namespace area_kind

namespace line_kind {
inline constexpr std::string_view player_trail = "player_trail";
inline constexpr std::string_view grinny_trail = "grinny_trail";
inline constexpr std::string_view path = "path";
inline constexpr std::string_view jump = "jump";
inline constexpr std::string_view sighting = "sighting";  // from Grinny to a player whom it senses
inline constexpr std::string_view script_line = "script_line";
// In a maze. Each is one straight stretch.
inline constexpr std::string_view mirror = "mirror";
inline constexpr std::string_view unknown_wall = "unknown_wall";  // it may have a door
inline constexpr std::string_view shut_door = "shut_door";
inline constexpr std::string_view sill = "sill";  // across a door that is not shut
inline constexpr std::string_view leaf = "leaf";  // one of that door's two
}  // namespace line_kind

// Besides these, every entity kind is also a pin kind.
namespace pin_kind {
inline constexpr std::string_view slope = "slope";  // faces up its ramp
inline constexpr std::string_view vent = "vent";
inline constexpr std::string_view hideout = "hideout";  // its label says of which kind
inline constexpr std::string_view haunt = "haunt";
inline constexpr std::string_view open_haunt = "open_haunt";  // a teleport there is allowed
inline constexpr std::string_view goal = "goal";              // the end of Grinny's path
inline constexpr std::string_view noise = "noise";
inline constexpr std::string_view fixture = "fixture";      // its label says which
inline constexpr std::string_view sound = "sound";          // a loud one has a word for its label
inline constexpr std::string_view held_bulb = "held_bulb";  // at the player who has it
// What Grinny's script draws.
inline constexpr std::string_view script_point = "script_point";
inline constexpr std::string_view script_label = "script_label";
}  // namespace pin_kind

// In a duel, the second player is drawn in a different colour.
inline bool is_second_player(EntityId player) { return player == EntityId(2); }

// An area's outline, or a line.
struct Shape {
  std::string_view kind;
  Points points;
  std::string label;
  float strength = 1;  // it fades towards 0
  bool rival = false;  // it is the second duellist's
};

// Something that is drawn as a symbol, at any scale.
struct Pin {
  std::string kind;
  glm::vec2 at{0};
  float yaw = 0;
  std::string label;
  std::string state;
  float progress = 0;      // from 0 to 1
  bool elsewhere = false;  // on another floor, or in the ducts
  float strength = 1;
  bool rival = false;
};

// Each list runs from back to front. All of its text is plain.
struct Drawing {
  std::vector<Shape> areas;
  std::vector<Shape> lines;
  std::vector<Pin> pins;
};

}  // namespace nightshift::lab::spectate
