// A game as JSON Lines, one for each tick. See docs/lab.md.
#pragma once

#include <string>

#include "server/sim/state.hpp"

namespace nightshift {

std::string_view name_of(Phase phase);

// With its newline. Each number reads back as exactly the float that it was.
std::string trace_line(const State& state);

}  // namespace nightshift
