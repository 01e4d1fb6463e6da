// Walks a scripted player through Funhouse's maze by the shortest way, easing each door open.
#pragma once

#include "tools/lab/scenario/extension.hpp"

namespace nightshift::lab::scenarios {

Words maze_destinations(const sim::Rules& rules);

std::unique_ptr<Guide> make_maze_guide(const Scenario& scenario, const sim::Rules& rules,
                                       sim::Seat seat, const Destination& destination);

}  // namespace nightshift::lab::scenarios
