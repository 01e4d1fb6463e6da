// Finds the place that a player is looking at.
#pragma once

#include "server/sim/rules.hpp"
#include "server/sim/state.hpp"

namespace nightshift::session {

// The tape, exit or Grinny in the line of sight, even through a shelf; or else the first block; or
// else the farthest point that the level lets a player see. Only things in the player's own `view`
// count, so the place gives nothing away.
glm::vec3 place_looked_at(const sim::Rules& rules, const sim::State& state, sim::Seat seat,
                          const View& view);

}  // namespace nightshift::session
