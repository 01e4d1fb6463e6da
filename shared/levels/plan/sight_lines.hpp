// Works out which rooms can be seen from which.
#pragma once

#include "shared/levels/plan/layout.hpp"

namespace nightshift::levels::plan {

// For each room, in order, the other rooms that a straight line can reach through the openings.
// Height is ignored, so the result may list too many rooms, but never too few.
std::vector<std::vector<std::uint32_t>> rooms_in_sight(const Layout& layout);

}  // namespace nightshift::levels::plan
