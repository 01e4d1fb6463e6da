// Stops Grinny's long hands from passing through the maze's walls and doors.
#pragma once

#include "client/figure/grinny/pose.hpp"
#include "shared/modes/funhouse/hex_grid.hpp"

namespace nightshift::scene {

// A hand that would reach through something lies flat on it instead.
figure::grinny::Pose groping(figure::grinny::Pose pose, const hex_grid::Swings& swings);

}  // namespace nightshift::scene
