// How a careful bot keeps away from Grinny.
#pragma once

#include "tools/bots/awareness.hpp"

namespace nightshift {

// Where Grinny is by now, if it has walked straight at the bot since it was last noticed.
glm::vec3 expected_position(const Sighting& grinny, glm::vec3 self, Ticks now);

// The direction that best trades going the `wanted` way against keeping clear of Grinny; none if
// Grinny is too far away to matter.
std::optional<glm::vec2> dodge(const FloorPlan& plan, const DoorSet& open, glm::vec3 self,
                               glm::vec2 wanted, glm::vec3 grinny);

}  // namespace nightshift
