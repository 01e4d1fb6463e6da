// What a body can reach and see.
#pragma once

#include <cmath>

#include "server/sim/rules.hpp"

namespace nightshift {

inline glm::vec3 above(glm::vec3 point, float height) { return point + glm::vec3(0, height, 0); }

// Distances in the rules are horizontal; the height only keeps out other floors.
inline bool within_reach(const Body& body, const Physique& physique, glm::vec3 point, float reach) {
  return std::abs(point.y - body.position.y) < physique.height &&
         flat_distance(body.position, point) <= reach;
}

bool sees_grinny(const Rules& rules, const Player& player, const Grinny& grinny,
                 const DoorSet& open);

// Sets whether anyone sees Grinny, and counts the time for which nobody has.
void judge_seen(const Rules& rules, Grinny& grinny, const Players& players, const DoorSet& open);

// From 0 to 1. It drives the music and the tape's wear, and no rule.
float threat_to(const Rules& rules, const Player& player, const Grinny& grinny);

}  // namespace nightshift
