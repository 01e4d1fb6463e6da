// The benchmarks behind docs/performance.md. `time` is how long each measurement takes.
#pragma once

#include "tools/lab/bench/figures.hpp"

namespace nightshift::lab {

// Whole games in this process, compared with the rules alone.
std::vector<Figure> bench_sim(Seconds time);

// One-tick steps against a real server process on loopback, compared with a bare TCP ping-pong.
std::vector<Figure> bench_lockstep(Seconds time);

// Measures a real server process: starting, idle, running a tenth of `games` and then all of them
// in real time, with games of four who are silent and who talk, and with spectators. Clients use
// TLS and the UDP channel, except in one run over plain TCP.
std::vector<Figure> bench_load(Seconds time, std::size_t games);

// Measures a server's memory over time, while a tenth of `games` clients join, stall and drop.
std::vector<Figure> bench_soak(Seconds time, std::size_t games);

}  // namespace nightshift::lab
