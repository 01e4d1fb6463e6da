// `sim`: plays games in this process, as fast as it can.
#pragma once

#include "tools/lab/game_options.hpp"
#include "tools/lab/summary.hpp"

namespace nightshift {

// Script errors are printed on standard error, each different one once. Throws BadInput.
std::vector<Outcome> simulate(const GameOptions& options);

}  // namespace nightshift
