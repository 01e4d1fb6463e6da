// Builds a room's shell: its floor, walls, ceiling, ramp and rails, and the doors and windows in
// its openings.
#pragma once

#include "shared/levels/plan/layout.hpp"

namespace nightshift::levels::plan {

// Adds blocks, and the `way` markers that lead walkers up a ramp.
void raise_room(const Plan& plan, const Layout& layout, std::size_t room, Level& level);

// Adds the opening's door or window, and the `way` markers that lead walkers through its middle.
void fill_opening(const Plan& plan, const Opening& opening, Level& level);

// Whether a room serves only as a route to other rooms.
bool is_thoroughfare(const RoomEntry& room);

}  // namespace nightshift::levels::plan
