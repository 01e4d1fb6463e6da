// Furnishes a room with the parts that its plan names, and with lamps.
#pragma once

#include "shared/levels/plan/layout.hpp"

namespace nightshift::levels::plan {

// Returns the parts listed for the room, and then the parts of the symbols drawn in it, in reading
// order.
Parts fit_room(const Plan& plan, const Layout& layout, std::size_t room);

}  // namespace nightshift::levels::plan
