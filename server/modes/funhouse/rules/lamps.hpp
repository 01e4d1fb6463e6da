// A cell's lamp shines only for the player who is in it, and not for long.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// Moves each player's lamp to the cell that they have entered, chalks the one that they have left,
// and sets its brightness.
void run_lamps(const Context& context);

// One of entity_state's words for a lamp.
std::string_view state_of(const LampTuning& tuning, const Lamp& lamp, Ticks now);

}  // namespace nightshift::funhouse
