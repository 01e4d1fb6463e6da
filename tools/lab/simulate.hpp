// `sim`: plays games in this process, on many threads, with the same result as on one.
#pragma once

#include "tools/lab/game_options.hpp"
#include "tools/lab/summary.hpp"

namespace nightshift {

// Script errors are printed on standard error, each different one once. After Ctrl-C, if that is
// being caught, the summary covers the runs before the first unfinished one. Throws BadInput.
Summary simulate(const GameOptions& options);

}  // namespace nightshift
