// How the match stands. Every viewer is told the same.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// The stage, the scores, the rings and the countdowns.
void show_match(const ConstContext& context, View& view);

// Who won the round, and how.
void show_verdict(const ConstContext& context, View& view);

}  // namespace nightshift::funhouse
