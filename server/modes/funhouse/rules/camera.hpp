// The one flash, judged against what the photographer's screen was showing; and the spare bulb.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::maze {

Tableau tableau_of(const Facts& facts);

// Keeps this tick, for flashes that are still on their way.
void remember_tick(const Play& play);

void fire_cameras(const Play& play);

void tend_spare_bulb(const Play& play);

}  // namespace nightshift::maze
