// The benchmarks behind docs/performance.md. `time` is how long each measurement takes.
#pragma once

#include "tools/lab/bench/figures.hpp"

namespace nightshift::lab {

// Whole games in this process, beside the rules alone.
std::vector<Figure> bench_sim(Seconds time);

// One-tick steps against a real server process on loopback, beside a bare TCP ping-pong.
std::vector<Figure> bench_lockstep(Seconds time);

// A real server process: starting, idle, with a tenth of `games` and with all of them in real time,
// and with spectators. Clients use TLS and the UDP lane, but for one run by plain TCP.
std::vector<Figure> bench_load(Seconds time, std::size_t games);

// Its memory over time, while a tenth of `games` come, stall and drop.
std::vector<Figure> bench_soak(Seconds time, std::size_t games);

}  // namespace nightshift::lab
