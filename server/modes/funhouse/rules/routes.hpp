// Finds Grinny's route through the maze. Funhouse uses this instead of a navigation mesh.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// Adds the route's turning points to `corners`, for the next few doors at most.
void find_route(const ConstContext& context, glm::vec3 goal, std::vector<glm::vec3>& corners);

}  // namespace nightshift::funhouse
