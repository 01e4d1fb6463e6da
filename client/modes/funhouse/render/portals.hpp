// Portal views: the camera's cell, and the cells that it sees through doors and in mirrors.
//
// A cell's reflection in one of its walls lies exactly where the next cell does. So a mirror is
// drawn as a hole in the wall, through which the same cell is drawn again, reflected.
#pragma once

#include <bitset>

#include "client/modes/funhouse/render/walls.hpp"
#include "client/render/passes/shot.hpp"

namespace nightshift::render {

struct PortalView {
  std::size_t cell = 0;
  std::array<Wall, 6> walls;
  std::size_t entrance = 6;  // the wall that it is seen through; none for the camera's own cell
  int bounces = 0;
  glm::mat4 image{1};  // from the world to where it appears
  // Only what is above these planes is drawn: the two sides of the opening, and the last mirror.
  std::array<glm::vec4, 3> bounds{{{0, 0, 0, 1}, {0, 0, 0, 1}, {0, 0, 0, 1}}};

  // False if all of a box, in the axes of `placement`, is out of sight.
  bool shows(const Shot& shot, const glm::mat4& placement, glm::vec3 low, glm::vec3 high) const;
};

// Each view is listed after the view that it is seen from. Only lit cells' mirrors are followed.
std::vector<PortalView> portal_views_in(const Shot& shot, std::bitset<hex_grid::cell_count> lit,
                                        int most_bounces);

}  // namespace nightshift::render
