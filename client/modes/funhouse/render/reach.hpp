// A 2D shadow map: how far a light reaches in each direction before a wall or door leaf stops it.
#pragma once

#include <bitset>

#include "client/modes/funhouse/scene/maze_scene.hpp"

namespace nightshift::render {

class Reach {
 public:
  // These two are also in shaders/maze_light.glsl.
  static constexpr int directions = 2048;
  static constexpr float longest = 16;  // metres

  Reach(const scene::MazeScene& maze, const scene::MazeLight& light);

  // Whether nothing stands between the light and a point.
  bool is_clear_to(glm::vec3 point) const;

  // False if none of its light can fall in a cell.
  bool enters(std::size_t cell) const { return cells_[cell]; }

  // The distance reached in each direction, as a share of `longest`.
  const std::vector<float>& distances() const { return distances_; }

 private:
  void block(glm::vec3 from, glm::vec3 to);

  glm::vec2 origin_;
  std::vector<float> distances_;
  std::bitset<hex_grid::cell_count> cells_;
};

}  // namespace nightshift::render
