// Doors are eased or shoved, and swing shut.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// The door that a player is easing, or else the one that they face within reach.
std::optional<std::size_t> door_at_hand(const ConstContext& context, Party party);

// The players' hands, and then Grinny's, which opens whatever it walks at.
void work_doors(const Context& context);

void swing_doors(const Context& context);

}  // namespace nightshift::funhouse
