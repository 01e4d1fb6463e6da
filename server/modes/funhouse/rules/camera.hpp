// The one flash, judged against what the photographer's screen was showing; and the spare bulb.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

Tableau tableau_of(const ConstContext& context);

// Keeps this tick, for flashes that are still on their way.
void remember_tick(const Context& context);

void fire_cameras(const Context& context);

void tend_spare_bulb(const Context& context);

}  // namespace nightshift::funhouse
