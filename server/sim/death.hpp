// How a game is lost: Grinny's catch and the timed death sequence that follows, or a fall.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift::sim {

// Grinny catches one player at a time, and is busy until the death sequence is over.
void catch_player(const Rules& rules, Players& players, Grinny& grinny, const DoorSet& open,
                  Seats fair_game, const EventSink& events);

void finish_deaths(const GrinnyTuning& tuning, Players& players, Grinny& grinny, Ticks now);

// A player who has fallen out of the level is lost at once.
void lose_fallen(const Rules& rules, Players& players, Grinny& grinny, const EventSink& events);

// Whether the game has bots, and every person in it is lost.
bool is_left_to_bots(const Players& players);

// The people may then give up, instead of watching the bots to the end. That loses the bots too.
bool can_give_up(const Players& players);
void give_up(Players& players, Ticks now);

// One escape wins for all; the game is lost when nobody is left.
Phase phase_of(const Players& players);

}  // namespace nightshift::sim
