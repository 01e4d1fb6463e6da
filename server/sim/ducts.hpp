// Grinny's retreat after a peak, and its return: into a vent, along the ducts, and out of another
// vent.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift::sim {

// Where Grinny goes when it is called off: the nearest vent that no player stands by.
const Marker& vent_to_retreat_to(const Rules& rules, const Grinny& grinny, const Players& players);

// The grace is spent as a lull, so nobody sees Grinny at the start.
void start_in_ducts(const Rules& rules, Grinny& grinny, Director& director);

void use_ducts(const Rules& rules, Grinny& grinny, Director& director, const Players& players,
               Random& random, const EventSink& events);

}  // namespace nightshift::sim
