// The benchmarks behind docs/performance.md. Each takes about the time that it is given.
#pragma once

#include "tools/lab/bench/figures.hpp"

namespace nightshift {

// Whole games in this process, beside the rules alone.
std::vector<Figure> bench_sim(Seconds time);

// One-tick steps against a real server process on loopback, beside a bare TCP ping-pong.
std::vector<Figure> bench_lockstep(Seconds time);

}  // namespace nightshift
