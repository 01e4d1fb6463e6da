// Server stats: counters of the server's work. Only the thread that runs the games touches them.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <map>

#include "shared/world/ticks.hpp"

namespace nightshift::ops {

// A histogram of how long after its due time each real-time tick finished.
struct Lateness {
  // The buckets' upper bounds, in seconds. A tick counts as on time if it is less than one tick
  // late, so one tick is among the bounds.
  static constexpr std::array bounds{0.001, 0.002, 0.004, 0.008, 1.0 / ticks_per_second,
                                     0.05,  0.25,  1.0};

  void add(std::chrono::duration<double> late) {
    const auto bucket = std::ranges::lower_bound(bounds, late.count()) - bounds.begin();
    ++counts[static_cast<std::size_t>(bucket)];
    seconds += late.count();
  }

  std::array<std::uint64_t, bounds.size() + 1> counts{};  // the last is past every bound
  double seconds = 0;
};

// Totals since the server started.
struct ServerStats {
  std::uint64_t ticks = 0;
  std::uint64_t sessions_opened = 0;
  std::uint64_t script_errors = 0;
  std::uint64_t replays_cut = 0;
  std::uint64_t saves_failed = 0;
  std::uint64_t bytes_received = 0;
  std::uint64_t bytes_sent = 0;
  std::map<int, std::uint64_t> refusals;  // by pb::Refusal::Code
  Lateness lateness;
};

// Counts of the sessions and their occupants at this moment.
struct SessionCounts {
  std::size_t connections = 0;
  std::size_t sessions = 0;
  std::size_t players = 0;
  std::size_t spectators = 0;
};

struct Reading {
  SessionCounts counts;
  ServerStats stats;
  bool draining = false;  // the server starts no more games, and will stop
};

// Asks the game loop to call `answer` with a reading. The function may be called on any thread, and
// must not block.
using AskForReading = std::function<void(std::function<void(const Reading&)> answer)>;

}  // namespace nightshift::ops
