// Moves the players, and opens the doors that anyone walks up to.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift::sim {

void move_players(const Rules& rules, Players& players, const Grinny& grinny, const DoorSet& open);
// Moves the players, with no other bodies to collide with.
void move_players(const Rules& rules, Players& players, const DoorSet& open);

void swing_doors(const Rules& rules, DoorSet& open, const Players& players, const Grinny& grinny);

}  // namespace nightshift::sim
