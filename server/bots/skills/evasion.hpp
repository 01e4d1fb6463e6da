// How a careful bot keeps away from Grinny.
#pragma once

#include "server/bots/skills/perception.hpp"

namespace nightshift::bots {

// Estimates that a player would learn from a few games, rather than the tuning's exact values.
struct Pursuit {
  float pace = 3.6F;  // Grinny's, in m/s
  float comfortable_gap = 2.8F;
  float fear = 4;  // the cost of being a metre nearer than that
};

// Where Grinny is by now, if it has walked straight at the bot since it was last noticed.
glm::vec3 expected_position(const Sighting& grinny, glm::vec3 self, Ticks now);

// Where a bot would go if Grinny were not in the way.
struct Destination {
  glm::vec2 direction{0};
  glm::vec3 goal{0};
  bool ends_game = false;  // arriving ends the game, so nothing later matters
};

// The direction that best trades the errand against keeping clear of Grinny; none if Grinny is too
// far away to matter.
std::optional<glm::vec2> dodge(const FloorPlan& plan, const DoorSet& open, glm::vec3 self,
                               const Destination& errand, glm::vec3 grinny,
                               const Pursuit& pursuit = {});

// For a bot that must keep facing Grinny: the direction that keeps the most room between them, and
// behind the bot.
glm::vec2 give_ground(const FloorPlan& plan, const DoorSet& open, glm::vec3 self, glm::vec3 grinny);

}  // namespace nightshift::bots
