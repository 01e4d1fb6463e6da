// The layout worked out from a plan's drawings: the rooms, and the openings between them.
#pragma once

#include <array>
#include <optional>

#include "shared/levels/plan/plan.hpp"

namespace nightshift::levels::plan {

// Each room owns half of a wall's thickness, so that the two sides can have different finishes.
inline constexpr float half_wall = 0.15F;
inline constexpr float slab = 0.25F;  // the thickness of a floor or ceiling

// Axis 0 runs east and axis 1 south, as in a Cell.
constexpr int across(int axis) { return 1 - axis; }

// The point that is `on` along one axis and `off` along the other.
inline glm::vec3 point_at(int axis, float on, float off, float y) {
  return axis == 0 ? glm::vec3(on, y, off) : glm::vec3(off, y, on);
}

// The yaw that faces along an axis, forwards (1) or backwards (-1).
constexpr float yaw_along(int axis, float sign) {
  if (axis == 0) return -sign * pi / 2;
  return sign > 0 ? pi : 0;
}

// The part of a room that climbs to the next floor. Before and after it are landings.
struct Slope {
  int axis = 0;
  float foot = 0;  // along the axis
  float head = 0;
  float rise = 0;
};

// One side of a room, seen from inside.
struct Wall {
  int axis = 0;      // the axis that the wall runs along
  float line = 0;    // the wall's centre line, on the other axis
  float inward = 0;  // 1 or -1
  float from = 0;    // its ends, inside the room
  float to = 0;

  float yaw() const { return yaw_along(across(axis), inward); }
  // `out` is measured from the wall's face.
  glm::vec3 point(float along, float y, float out = 0) const {
    return point_at(axis, along, line + inward * (half_wall + out), y);
  }
};

struct Chamber {
  Cell low{0};  // the corners of its walls
  Cell high{0};
  std::size_t floor = 0;  // the lower floor, if the room has a slope
  float y = 0;
  float ceiling = 0;
  std::optional<Slope> slope;
  std::optional<std::size_t> below;  // the room that it looks down into
  bool open_above = false;
  std::vector<std::size_t> openings;

  glm::vec3 middle() const;
  int long_axis() const { return high.x - low.x >= high.y - low.y ? 0 : 1; }
  float floor_at(glm::vec3 point) const;
  std::array<Wall, 4> walls() const;  // north, south, west and east
};

struct Opening {
  const OpeningKind* kind = nullptr;
  std::array<std::size_t, 2> rooms{};  // the room to the north or west, and then the other
  std::size_t floor = 0;
  int axis = 0;  // the axis that the opening runs along
  float line = 0;
  float from = 0;
  float to = 0;
  float bottom = 0;
  float top = 0;
  Cell first{0};  // the first of the opening's characters
  int cells = 0;

  bool walkable() const { return kind->sill == 0; }
  bool in(const Wall& wall) const { return axis == wall.axis && line == wall.line; }
  glm::vec3 middle() const { return point_at(axis, (from + to) / 2, line, bottom); }
  std::size_t beyond(std::size_t room) const { return rooms[rooms[0] == room ? 1 : 0]; }
};

struct Layout {
  std::vector<Chamber> chambers;  // in the order of the plan's rooms
  std::vector<Opening> openings;
};

// Throws BadInput at the first mistake in a drawing. The layout points into the plan.
Layout survey(const Plan& plan);

// Calls `visit` with each cell inside a room's walls, in reading order.
template <typename Visit>
void each_cell(const Chamber& chamber, Visit visit) {
  for (int row = chamber.low.y + 1; row < chamber.high.y; ++row) {
    for (int column = chamber.low.x + 1; column < chamber.high.x; ++column)
      visit(Cell(column, row));
  }
}

}  // namespace nightshift::levels::plan
