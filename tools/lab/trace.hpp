// Writes a game's trace: JSON Lines, one line for each tick. See docs/lab.md.
#pragma once

#include <string>

#include "server/sim/rules.hpp"

namespace nightshift::lab {

std::string_view name_of(Phase phase);

// The line includes its newline. Each number parses back to exactly the same float.
std::string trace_line(const sim::Rules& rules, const sim::State& state);

}  // namespace nightshift::lab
