// A game as JSON Lines, one for each tick. See docs/lab.md.
#pragma once

#include <string>

#include "server/sim/rules.hpp"

namespace nightshift::lab {

std::string_view name_of(Phase phase);

// With its newline. Each number reads back as exactly the float that it was.
std::string trace_line(const sim::Rules& rules, const sim::State& state);

}  // namespace nightshift::lab
