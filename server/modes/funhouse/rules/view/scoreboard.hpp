// How the match stands. Every viewer is told the same.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::maze {

// The stage, the scores, the rings and the countdowns.
void show_match(const Facts& facts, View& view);

// Who won the round, and how.
void show_verdict(const Facts& facts, View& view);

}  // namespace nightshift::maze
