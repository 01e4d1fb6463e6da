// Puts into a room what its plan asks for by name, and its lamps.
#pragma once

#include "server/levels/plan/layout.hpp"

namespace nightshift::levels::plan {

// The room's own parts, and then those of the symbols drawn in it, in reading order.
Parts fit_room(const Plan& plan, const Layout& layout, std::size_t room);

}  // namespace nightshift::levels::plan
