// The six walls of a cell in the hall of mirrors, as they stand on one frame.
#pragma once

#include "client/modes/funhouse/scene/maze_scene.hpp"

namespace nightshift::render {

// A mirror's glass, in the axes of its wall. Its top is an arch.
inline constexpr float mirror_half_width = 0.8F;
inline constexpr float mirror_foot = 0.36F;
inline constexpr float mirror_top = 2.66F;

struct Wall {
  glm::mat4 placement{1};  // its cell lies towards z
  bool door = false;       // if false, the wall holds a mirror
  std::size_t beyond = 0;  // the cell on the other side of a door
  float swing = 0;         // away from the cell

  glm::vec3 at(float across, float up = 0) const {
    return figure::carried(placement, {across, up, 0});
  }
  // The free edge of a leaf, on the floor.
  glm::vec3 leaf_edge(std::size_t side) const {
    return figure::carried(placement * scene::swung_leaf(side, swing), glm::vec3(0));
  }
};

// Opposite walls have indices three apart.
std::array<Wall, 6> walls_of(const scene::MazeScene& maze, std::size_t cell);

}  // namespace nightshift::render
