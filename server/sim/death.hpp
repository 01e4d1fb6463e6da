// How a game is lost: Grinny's catch, and the timed death sequence that follows.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift::sim {

// Grinny catches one player at a time, and is busy until the death sequence is over.
void catch_player(const Rules& rules, Players& players, Grinny& grinny, const DoorSet& open,
                  Seats fair_game, const EventSink& events);

void finish_deaths(const GrinnyTuning& tuning, Players& players, Grinny& grinny, Ticks now);

// One escape wins for all; the game is lost when nobody is left.
Phase phase_of(const Players& players);

}  // namespace nightshift::sim
