// What a body can reach and see.
#pragma once

#include <cmath>

#include "server/sim/rules.hpp"

namespace nightshift::sim {

inline glm::vec3 above(glm::vec3 point, float height) { return point + glm::vec3(0, height, 0); }

// Distances in the rules are horizontal; the height only keeps out other floors.
inline bool within_reach(const Body& body, const Physique& physique, glm::vec3 point, float reach) {
  return std::abs(point.y - body.position.y) < physique.height &&
         flat_distance(body.position, point) <= reach;
}

// Whether a living player could touch a point. Furniture is no bar to that, but a wall is.
bool reaches(const Rules& rules, const Player& player, glm::vec3 point, float reach,
             const DoorSet& open);

// Of the living. With none, they give null, and more than any distance in a level.
const Player* nearest_player(const Players& players, glm::vec3 point);
float distance_to_players(const Players& players, glm::vec3 point);

// The index of the nearest of some markers, of which there must be one.
inline std::size_t nearest_marker(const std::vector<Marker>& markers, glm::vec3 point) {
  const auto distance = [&](const Marker& marker) { return glm::distance(marker.at, point); };
  return static_cast<std::size_t>(std::ranges::min_element(markers, {}, distance) -
                                  markers.begin());
}

inline bool is_hunting(const Grinny& grinny) {
  return grinny.state != GrinnyState::dormant && grinny.state != GrinnyState::hiding;
}

bool sees_grinny(const Rules& rules, const Player& player, const Grinny& grinny,
                 const DoorSet& open);

// Sets whether anyone sees Grinny, and counts the time for which nobody has.
void judge_seen(const Rules& rules, Grinny& grinny, const Players& players, const DoorSet& open);

// From 0 to 1. It drives the music and the tape's wear, and no rule.
float threat_to(const Rules& rules, const Player& player, const Grinny& grinny);

}  // namespace nightshift::sim
