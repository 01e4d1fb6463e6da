// Plans Grinny's route over its navigation mesh.
#pragma once

#include "server/ai/route.hpp"
#include "server/sim/rules.hpp"

namespace nightshift::ai {

// If the goal is inside or beyond a wall, Grinny stops as near as it can get, and does not keep
// walking into the wall.
inline void plan_approach(Route& route, const sim::Rules& rules, glm::vec3 from, glm::vec3 goal,
                          const DoorSet& open) {
  route.plan(from, goal);
  const std::span<const glm::vec3> corners = route.ahead();
  const glm::vec3 edge = corners.size() > 1 ? corners[corners.size() - 2] : from;
  const glm::vec3 waist(0, rules.tuning.grinny.physique.height / 2, 0);
  if (rules.solids.blocks_reach(edge + waist, corners.back() + waist, open)) route.stop_short();
}

}  // namespace nightshift::ai
