// Grinny's warning growl. Grinny growls each time that it comes near, and can catch only players
// who have had time to hear the growl.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift::sim {

// Returns the players whom Grinny may catch on this tick.
Seats growl(const GrowlTuning& tuning, BySeat<Warning>& warnings, const Players& players,
            const Grinny& grinny, const EventSink& events);

}  // namespace nightshift::sim
