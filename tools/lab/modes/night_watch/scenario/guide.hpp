// Walks a scripted player through Night Watch's building, to a thing or a room that a file names.
#pragma once

#include "tools/lab/scenario/extension.hpp"

namespace nightshift::lab::scenarios {

Words destinations_in_building(const sim::Rules& rules);

// The player leaves the doors open. The rules must outlive the guide.
std::unique_ptr<Guide> make_building_guide(const Scenario& scenario, const sim::Rules& rules,
                                           sim::Seat seat, const Destination& destination);

}  // namespace nightshift::lab::scenarios
