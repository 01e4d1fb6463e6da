// The camera: each player's single flash, which is judged against what that player's screen was
// showing, and the spare bulb.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

Tableau tableau_of(const ConstContext& context);

// Records this tick, so that flashes still in transit can be judged against it.
void remember_tick(const Context& context);

void fire_cameras(const Context& context);

void tend_spare_bulb(const Context& context);

}  // namespace nightshift::funhouse
