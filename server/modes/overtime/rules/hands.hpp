// What a press of `use` does, away from a tape player.
#pragma once

#include "server/modes/overtime/rules/context.hpp"

namespace nightshift::overtime {

void use_hands(const Context& context, sim::Seat seat);

// Tells a player what `use` would work on.
void show_prompt(const ConstContext& context, sim::Seat seat, Self& self);

}  // namespace nightshift::overtime
