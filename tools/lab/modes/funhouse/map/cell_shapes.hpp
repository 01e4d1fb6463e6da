// The hall of mirrors' shapes on the floor plan, for the spectators' maps and the report's maps.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "shared/modes/funhouse/hex_grid.hpp"

namespace nightshift::lab::maze_plan {

inline constexpr std::size_t cell_sides = 6;

struct Wall {
  glm::vec2 from;
  glm::vec2 to;
  std::size_t cell;
  std::optional<hex_grid::Side> side;  // none on the maze's edge
};

inline std::vector<glm::vec2> corners_of(std::size_t cell) {
  std::vector<glm::vec2> corners(cell_sides, flat(hex_grid::cells()[cell].centre));
  for (std::size_t corner = 0; corner < cell_sides; ++corner)
    corners[corner] +=
        heading((static_cast<float>(corner) - 0.5F) * (pi / 3)) * hex_grid::wall_length;
  return corners;
}

// The offset from the middle of a maze with this many rings to the south-east corner of its bounds.
inline glm::vec2 half_extent(std::size_t rings) {
  const auto count = static_cast<float>(rings);
  return {(1.5F * count + 1) * hex_grid::wall_length, (2 * count + 1) * hex_grid::apothem};
}

// Every wall of a maze with this many rings, listed once.
inline std::vector<Wall> walls_within(std::size_t rings) {
  const std::size_t count = hex_grid::cells_within(rings);
  std::vector<Wall> walls;
  for (std::size_t cell = 0; cell < count; ++cell) {
    const std::vector<glm::vec2> corners = corners_of(cell);
    for (std::size_t corner = 0; corner < cell_sides; ++corner) {
      Wall wall{corners[corner], corners[(corner + 1) % cell_sides], cell};
      for (const hex_grid::Side& side : hex_grid::cells()[cell].sides) {
        const glm::vec2 sill = flat(hex_grid::doorways()[side.door].sill);
        if (side.beyond < count && glm::distance(sill, (wall.from + wall.to) / 2.0F) < 1)
          wall.side = side;
      }
      if (!wall.side || wall.side->beyond > cell) walls.push_back(wall);
    }
  }
  return walls;
}

// Where a wall's leaves are hinged.
inline std::array<glm::vec2, 2> jambs_of(const Wall& wall) {
  const glm::vec2 sill = (wall.from + wall.to) / 2.0F;
  const glm::vec2 half = glm::normalize(wall.to - wall.from) * hex_grid::leaf_width;
  return {sill - half, sill + half};
}

inline bool is_in_hall(glm::vec3 point) {
  const glm::vec2 offset = flat(point - hex_grid::cells()[hex_grid::cell_at(point)].centre);
  return std::ranges::all_of(std::array{0.0F, pi / 3, -pi / 3}, [&](float yaw) {
    return std::abs(glm::dot(offset, heading(yaw))) <= hex_grid::apothem + 0.001F;
  });
}

// The greatest amount, up to `most`, that passes the test. Every amount below a passing amount must
// pass too.
template <typename Test>
float greatest_passing(float most, const Test& passes) {
  constexpr int halvings = 9;
  if (passes(most)) return most;
  float good = 0;
  for (int step = 0; step < halvings; ++step) {
    const float middle = (good + most) / 2;
    (passes(middle) ? good : most) = middle;
  }
  return good;
}

// The outline of the area in a camera's frame, starting at the lens. It is clipped with the same
// line-of-sight test as the rules use.
inline std::vector<glm::vec2> frame_outline(const hex_grid::Swings& swings, glm::vec3 lens,
                                            float yaw, float half_angle, float reach) {
  constexpr int gaps = 32;
  const float longest = std::clamp(reach, 0.0F, 2 * half_extent(hex_grid::max_rings).y);
  std::vector<glm::vec2> outline{flat(lens)};
  for (int ray = 0; ray <= gaps; ++ray) {
    const float aside = half_angle * (2 * static_cast<float>(ray) / gaps - 1);
    const glm::vec3 direction = view_direction(yaw + aside, 0);
    const float length = greatest_passing(longest, [&](float tried) {
      const glm::vec3 end = lens + direction * tried;
      return is_in_hall(end) && hex_grid::is_clear(swings, lens, end);
    });
    outline.push_back(flat(lens + direction * length));
  }
  return outline;
}

}  // namespace nightshift::lab::maze_plan
