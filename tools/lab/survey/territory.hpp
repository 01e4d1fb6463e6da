// Where a body can go. It is found by a flood fill whose steps are made by the
// game's movement code, so it includes squeezes, ramps, drops and running leaps.
#pragma once

#include "shared/world/solids.hpp"
#include "tools/lab/survey/point_grid.hpp"

namespace nightshift::lab::survey {

// Every door, but for furniture that a mode lets fall. The survey leaves that standing.
DoorSet doors_that_open(const Level& level);

class Territory {
 public:
  // A body that gets down to `bottom` has fallen out of the level.
  Territory(const Level& level, const Physique& physique, float bottom);

  // Adds every place that can be reached from this one.
  void spread_from(glm::vec3 start);

  // Places to stand, about a square apart, in the order in which they were found.
  const PointGrid& footholds() const { return footholds_; }
  // Places just over an edge, from which the body falls out of the level.
  const std::vector<glm::vec3>& brinks() const { return brinks_; }

 private:
  bool has(glm::ivec2 square, float height) const;
  void step(glm::vec3 from, glm::ivec2 way);
  void leap(glm::vec3 from, glm::vec2 direction);
  bool land(glm::vec3 feet);

  Solids solids_;
  Physique physique_;
  float bottom_;
  DoorSet doors_;
  PointGrid footholds_;
  std::vector<glm::vec3> brinks_;
};

}  // namespace nightshift::lab::survey
