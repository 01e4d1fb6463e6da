// Shapes on the floor plan. The terminal and the page both draw these, and know no geometry.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/world/geometry.hpp"

namespace nightshift::watch {

using Points = std::vector<glm::vec2>;

namespace area_kind {
inline constexpr std::string_view floor = "floor";
inline constexpr std::string_view platform = "platform";  // low enough to step onto
inline constexpr std::string_view room = "room";          // a box; only its name is drawn
inline constexpr std::string_view zone = "zone";
inline constexpr std::string_view ramp = "ramp";
inline constexpr std::string_view furniture = "furniture";  // stops bodies, but not sight
inline constexpr std::string_view wall = "wall";
inline constexpr std::string_view door = "door";
inline constexpr std::string_view open_door = "open_door";
inline constexpr std::string_view hint = "hint";
inline constexpr std::string_view lit_gaze = "lit_gaze";    // Grinny would see a lit player here
inline constexpr std::string_view dark_gaze = "dark_gaze";  // and any player here
inline constexpr std::string_view beam = "beam";
inline constexpr std::string_view glimpse = "glimpse";  // what a player sees with no light
}  // namespace area_kind

namespace line_kind {
inline constexpr std::string_view player_trail = "player_trail";
inline constexpr std::string_view grinny_trail = "grinny_trail";
inline constexpr std::string_view path = "path";
inline constexpr std::string_view jump = "jump";
inline constexpr std::string_view sighting = "sighting";  // from Grinny to a player whom it senses
}  // namespace line_kind

// Beside these, every kind of entity is a kind of pin.
namespace pin_kind {
inline constexpr std::string_view slope = "slope";  // faces up its ramp
inline constexpr std::string_view vent = "vent";
inline constexpr std::string_view haunt = "haunt";
inline constexpr std::string_view open_haunt = "open_haunt";  // a teleport there is allowed
inline constexpr std::string_view goal = "goal";              // the end of Grinny's path
inline constexpr std::string_view noise = "noise";
inline constexpr std::string_view fixture = "fixture";  // its label says which
}  // namespace pin_kind

// An area's outline, or a line.
struct Shape {
  std::string_view kind;
  Points points;
  std::string label;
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
};

// Each list runs from back to front. All of its text is plain.
struct Drawing {
  std::vector<Shape> areas;
  std::vector<Shape> lines;
  std::vector<Pin> pins;
};

}  // namespace nightshift::watch
