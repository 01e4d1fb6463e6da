// Finds the ways through a level that has rooms but no markers, as a client's copy has.
#pragma once

#include <vector>

#include "shared/world/ways.hpp"

namespace nightshift::inline world {

inline constexpr float doorstep = 1.2F;    // from an opening to the waypoint on each side
inline constexpr float elbow_room = 0.1F;  // kept between a walker and what it walks past

// A gap that a body fits through, in the wall that two rooms share. It may have a door.
struct Opening {
  glm::vec3 middle{0};  // on the floor
  glm::vec2 wall{0};    // a unit vector along it
  float play = 0;       // how much wider it is than the body
};

std::vector<Opening> openings_in(const Level& level, const Physique& physique);

// Has waypoints at the openings, and at each end of every ramp.
Ways ways_through(const Level& level, Physique physique, const std::vector<Opening>& openings);

}  // namespace nightshift::inline world
