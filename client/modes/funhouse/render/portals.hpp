// What a camera sees of the hall of mirrors: its own cell, and others through doors and in mirrors.
//
// A cell's reflection in one of its walls lies just where the next cell does. So a mirror is a hole
// in the wall, through which the same cell is drawn again, turned over.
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
  // It appears only above these planes: the two sides of its opening, and the last mirror.
  std::array<glm::vec4, 3> bounds{{{0, 0, 0, 1}, {0, 0, 0, 1}, {0, 0, 0, 1}}};

  // False if all of a box, in the axes of `placement`, is out of sight.
  bool shows(const Shot& shot, const glm::mat4& placement, glm::vec3 low, glm::vec3 high) const;
};

// Each comes after the one that it is seen from. Only the mirrors of lit cells are looked into.
std::vector<PortalView> portal_views_in(const Shot& shot, std::bitset<hex_grid::cell_count> lit,
                                        int most_bounces);

}  // namespace nightshift::render
