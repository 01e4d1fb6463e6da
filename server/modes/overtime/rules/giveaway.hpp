// Keeps track of what has given each player away, so that a death can be explained in one line.
#pragma once

#include "server/modes/overtime/rules/context.hpp"

namespace nightshift::overtime {

// Call it once Grinny has looked and listened.
void note_giveaway(const Context& context, sim::Seat seat, bool is_seen);
// Call it just before the player hides.
void note_hiding(const Context& context, sim::Seat seat, const Hideout& place);
// Settles the cause, and adds it to the `caught` event.
void explain_catch(const Context& context, sim::Seat seat, Event& caught);

void show_giveaway(const ConstContext& context, sim::Seat seat, View& view);

}  // namespace nightshift::overtime
