// Adds the players and Grinny to a view.
#pragma once

#include "server/modes/funhouse/rules/view/viewer.hpp"

namespace nightshift::funhouse {

// Adds the bodies that the viewer's light shows.
void show_bodies(const ConstContext& context, Viewer viewer, View& view);

// If `privy` is set, the viewer is also told the player's threat.
Entity& show_body(const ConstContext& context, Party party, bool privy, View& view);

// The threat, computed only from what the player knows.
float threat_to(const ConstContext& context, Party party);

}  // namespace nightshift::funhouse
