// The report of a sweep: each value's win rate and length, plotted with their intervals.
#pragma once

#include "tools/lab/batch/sweep.hpp"

namespace nightshift::lab {

// `game` has the options that the values share, and `program` is how the page's commands should
// call the lab.
std::string sweep_page(const SweepResults& results, const sim::Rules& rules,
                       const GameOptions& game, const std::string& program);

}  // namespace nightshift::lab
