// Builds a level from a floor plan.
#pragma once

#include "shared/levels/plan/plan.hpp"

namespace nightshift::levels::plan {

// Adds the parts and rooms to `level`, and each marker's line to `marker_lines`. Throws BadInput.
void build(const Plan& plan, Level& level, std::vector<std::size_t>* marker_lines);

}  // namespace nightshift::levels::plan
