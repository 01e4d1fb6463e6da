// The players and Grinny, as each viewer is told of them.
#pragma once

#include "server/modes/funhouse/rules/view/viewer.hpp"

namespace nightshift::funhouse {

// Those that the viewer's own light shows.
void show_bodies(const ConstContext& context, Viewer viewer, View& view);

// One who is `privy` is told a player's threat too.
Entity& show_body(const ConstContext& context, Party party, bool privy, View& view);

// Of what the player knows, and nothing else.
float threat_to(const ConstContext& context, Party party);

}  // namespace nightshift::funhouse
