// Hiding in a locker, under a table or in the ball pit, and holding one's breath there.
#pragma once

#include "server/modes/overtime/rules/context.hpp"

namespace nightshift::overtime {

// The nearest hideout that this player could climb into now.
std::optional<std::size_t> usable_hideout(const ConstContext& context, sim::Seat seat);
std::optional<sim::Seat> occupant_of(const ConstContext& context, std::size_t hideout);

void hide(const Context& context, sim::Seat seat, std::size_t hideout);
// Grinny always learns of it, and so of the kind of place that the player chose.
void come_out(const Context& context, sim::Seat seat);

void breathe(const Context& context, sim::Seat seat);

}  // namespace nightshift::overtime
