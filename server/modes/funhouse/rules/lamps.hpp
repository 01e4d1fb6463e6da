// The cells' lamps. A lamp shines only for the player who is in its cell, and not for long.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// Moves each player's lamp to the cell that they have entered, chalks the cell that they have left,
// and sets the lamp's brightness.
void run_lamps(const Context& context);

// One of entity_state's words for a lamp.
std::string_view state_of(const LampTuning& tuning, const Lamp& lamp, Ticks now);

}  // namespace nightshift::funhouse
