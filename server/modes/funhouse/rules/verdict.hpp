// Decides who has won a round, and who has won the game.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// The earliest claim stands, once no earlier flash can still arrive. Two claims on the same tick
// are a draw, except that a flash beats Grinny's catch, a closing ring and closing time.
void weigh_claims(const Context& context);

// Announces the verdict once any death has been shown. This scores the round, and may end the game.
void announce_verdict(const Context& context);

// How the game stands for one of its players.
Phase phase_for(const ConstContext& context, Party party);

}  // namespace nightshift::funhouse
