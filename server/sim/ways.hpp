// The shortest walks between the places of a level, for bodies that the rules themselves move.
//
// It is a graph with every route worked out in advance, so it gives the same answers on every
// machine. Doors count as open, and turnstiles as absent.
#pragma once

#include <cstdint>
#include <vector>

#include "shared/world/solids.hpp"

namespace nightshift {

enum class Waypoint : std::uint16_t {};

class Ways {
 public:
  // Each marker's place becomes a waypoint, if a body could stand there.
  Ways(const Level& level, const Physique& physique);

  // The closest that can be walked to in a straight line; or else the closest in the room.
  Waypoint nearest(glm::vec3 feet) const;

  glm::vec3 place(Waypoint point) const;

  // A neighbour of `from`, to which the floor runs straight. It is `from` itself if that is `to`,
  // or if there is no way.
  Waypoint next(Waypoint from, Waypoint to) const;

  // In metres; infinite if there is no way.
  float distance(Waypoint from, Waypoint to) const;

 private:
  std::vector<glm::vec3> places_;
};

}  // namespace nightshift
