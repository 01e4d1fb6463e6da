// The maze's doors, which are eased or shoved open and then swing shut.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// The door that a player is easing, or else the one that they face within reach.
std::optional<std::size_t> door_at_hand(const ConstContext& context, Party party);

// Moves the doors for the players, and then for Grinny, which opens any door that it walks at.
void work_doors(const Context& context);

void swing_doors(const Context& context);

}  // namespace nightshift::funhouse
