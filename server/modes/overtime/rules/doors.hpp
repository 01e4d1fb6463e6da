// Doors open for anyone near and stay open, unless the seed has locked them or a player has latched
// them.
#pragma once

#include "server/modes/overtime/rules/context.hpp"

namespace nightshift::overtime {

void open_doors(const Context& context);

// The door that this player faces, if it is locked or latched, or could be shut.
const Gate* usable_door(const ConstContext& context, sim::Seat seat);
void use_door(const Context& context, sim::Seat seat, const Gate& door);

}  // namespace nightshift::overtime
