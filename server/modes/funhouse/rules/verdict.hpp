// Who has won a round, and a game.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// The earliest claim stands, once no flash can arrive from before it. Two on one tick are a draw,
// but a flash beats Grinny's hands, a ring and closing time.
void weigh_claims(const Context& context);

// Once any death has been seen. It scores the round, and may end the game.
void announce_verdict(const Context& context);

// How the game stands for one of its players.
Phase phase_for(const ConstContext& context, Party party);

}  // namespace nightshift::funhouse
