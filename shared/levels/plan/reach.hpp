// Checks that every room of a plan can be walked to.
#pragma once

#include "shared/levels/plan/layout.hpp"

namespace nightshift::levels::plan {

// Walks the drawings from the first room, cell by cell, through every door and round the blocks of
// `level`. Throws BadInput for a room that the walk does not reach.
void check_reach(const Plan& plan, const Layout& layout, const Level& level);

}  // namespace nightshift::levels::plan
