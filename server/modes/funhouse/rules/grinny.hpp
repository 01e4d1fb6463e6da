// Grinny in the maze: when it is there, what it knows, and when it may catch.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// Brings Grinny into a duel once both players have missed, and moves Grinny out of a ring that has
// closed on it.
void admit_grinny(const Context& context);

void walk_grinny(const Context& context);

// Grinny never catches a player who has not been hearing it, or whose lamp has yet to light.
void seize_players(const Context& context);

void hint_grinny(const Context& context);

void sense(const ConstContext& context, Senses& senses);

// Gives a controller, as its `pressure`, the share of the longest brace that is left.
void sense_brace(const ConstContext& context, Senses& senses);

}  // namespace nightshift::funhouse
