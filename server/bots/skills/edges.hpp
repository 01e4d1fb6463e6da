// Keeps a bot from walking out of a level that has no wall round its floor.
#pragma once

#include "server/bots/floor_plan.hpp"

namespace nightshift::bots {

// Releases the movement keys of `input` if they would soon take a body at `feet` over an edge with
// no floor beyond it. A drop to a lower floor is allowed.
Input stop_at_edges(const FloorPlan& plan, glm::vec3 feet, Input input);

}  // namespace nightshift::bots
