// Grinny in the maze: when it is there, what it knows, and when it may catch.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// It comes into a duel once both have missed, and out of a ring that has closed on it.
void admit_grinny(const Context& context);

void walk_grinny(const Context& context);

// It never catches one who has not been hearing it, or whose lamp has yet to catch.
void seize_players(const Context& context);

void hint_grinny(const Context& context);

void sense(const ConstContext& context, Senses& senses);

}  // namespace nightshift::funhouse
