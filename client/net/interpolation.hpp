// The game between two ticks.
#pragma once

#include "shared/world/view.hpp"

namespace nightshift::client {

// Sets `out` to `from`, with each entity moved `share` of the way to where it is in `to`. One that
// has teleported or gone in between stays put. A negative share moves it away instead, and
// changes only its position.
void interpolate(const View& from, const View& to, float share, View& out);

}  // namespace nightshift::client
