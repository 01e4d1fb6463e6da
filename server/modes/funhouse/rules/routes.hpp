// Grinny's way through the maze, which takes the place of a navigation mesh.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// Adds its turning points, for the next few doors at most.
void find_route(const ConstContext& context, glm::vec3 goal, std::vector<glm::vec3>& corners);

}  // namespace nightshift::funhouse
