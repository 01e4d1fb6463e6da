// Grinny in the maze: when it is there, what it knows, and when it may catch.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::maze {

// It comes into a duel once both have missed, and out of a ring that has closed on it.
void admit_grinny(const Play& play);

void move_mascot(const Play& play);

// It never catches one who has not been hearing it, or whose lamp has yet to catch.
void seize_players(const Play& play);

void hint_grinny(const Play& play);

void sense(const Facts& facts, Senses& senses);

}  // namespace nightshift::maze
