// Finds Grinny's route through the maze. Funhouse uses this instead of a navigation mesh.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// Adds the route's turning points to `corners`, for the next few doors at most.
void find_route(const ConstContext& context, glm::vec3 goal, std::vector<glm::vec3>& corners);

// How far it is to walk between two points, by the middle of each doorway; none if there is no way.
std::optional<float> path_length(const ConstContext& context, glm::vec3 from, glm::vec3 to);

}  // namespace nightshift::funhouse
