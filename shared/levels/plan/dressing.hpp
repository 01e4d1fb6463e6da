// Decorates the bare parts of a room according to its style. Only decor is added, so the rules are
// unaffected.
#pragma once

#include "shared/levels/plan/layout.hpp"

namespace nightshift::levels::plan {

// `level` holds what is in the room so far, but not its shell. The plan's seed decides the rest.
void dress_room(const Plan& plan, const Layout& layout, std::size_t room, Level& level);

}  // namespace nightshift::levels::plan
