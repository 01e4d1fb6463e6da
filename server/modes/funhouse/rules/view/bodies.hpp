// The players and Grinny, as each viewer is told of them.
#pragma once

#include "server/modes/funhouse/rules/view/viewer.hpp"

namespace nightshift::maze {

// Those that the viewer's own light shows.
void show_bodies(const Facts& facts, Viewer viewer, View& view);

// One who is `privy` is told a player's threat too.
Entity& show_body(const Facts& facts, Party party, bool privy, View& view);

// Of what the player knows, and nothing else.
float threat_to(const Facts& facts, Party party);

}  // namespace nightshift::maze
