// Interpolates a view between two ticks.
#pragma once

#include "shared/world/view.hpp"

namespace nightshift::client {

// Sets `out` to `from`, with each entity moved `share` of the way to its place in `to`. An entity
// that has teleported or disappeared stays where it was. A negative share extrapolates away from
// `to`, and changes only the position.
void interpolate(const View& from, const View& to, float share, View& out);

}  // namespace nightshift::client
