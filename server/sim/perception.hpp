// What a body can reach and see.
#pragma once

#include <cmath>

#include "server/sim/rules.hpp"

namespace nightshift::sim {

inline glm::vec3 above(glm::vec3 point, float height) { return point + glm::vec3(0, height, 0); }

// Distances in the rules are horizontal; height is used only to exclude other floors.
inline bool within_reach(const Body& body, const Physique& physique, glm::vec3 point, float reach) {
  return std::abs(point.y - body.position.y) < physique.height &&
         flat_distance(body.position, point) <= reach;
}

// The distance on the floor plan, plus about the walk to another floor if the points are on two.
inline float gap_across_floors(glm::vec3 a, glm::vec3 b) {
  constexpr float storey = 2.5F;
  constexpr float detour = 25;
  return flat_distance(a, b) + (std::abs(a.y - b.y) > storey ? detour : 0);
}

// Whether a living player could touch a point. Walls block the reach, but furniture does not.
bool reaches(const Rules& rules, const Player& player, glm::vec3 point, float reach,
             const DoorSet& open);

// These consider only living players. If there are none, nearest_player() returns null, and
// distance_to_players() returns more than any distance in a level.
const Player* nearest_player(const Players& players, glm::vec3 point);
float distance_to_players(const Players& players, glm::vec3 point);

// The index of the marker nearest to `point`. `markers` must not be empty.
inline std::size_t nearest_marker(const std::vector<Marker>& markers, glm::vec3 point) {
  const auto distance = [&](const Marker& marker) { return glm::distance(marker.at, point); };
  return static_cast<std::size_t>(std::ranges::min_element(markers, {}, distance) -
                                  markers.begin());
}

bool in_ball_pit(const Rules& rules, const Body& body);

inline bool is_hunting(const Grinny& grinny) {
  return grinny.state != GrinnyState::dormant && grinny.state != GrinnyState::hiding;
}

bool sees_grinny(const Rules& rules, const Player& player, const Grinny& grinny,
                 const DoorSet& open);

// Sets whether anyone sees Grinny, and counts the time for which nobody has.
void judge_seen(const Rules& rules, Grinny& grinny, const Players& players, const DoorSet& open);

// From 0 to 1. The threat drives the music and the picture's wear, and no rule depends on it.
float threat_to(const Rules& rules, const Player& player, const Grinny& grinny);

}  // namespace nightshift::sim
