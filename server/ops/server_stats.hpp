// What a server counts of its own work. Only the thread that runs the games touches it.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <map>

#include "shared/world/ticks.hpp"

namespace nightshift::ops {

// How long after they were due the real-time ticks were done.
struct Lateness {
  // In seconds. A tick that is less than a tick late is on time, so that is one of them.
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

// Since the server started.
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

// Who is there now.
struct SessionCounts {
  std::size_t connections = 0;
  std::size_t sessions = 0;
  std::size_t players = 0;
  std::size_t spectators = 0;
};

struct Reading {
  SessionCounts counts;
  ServerStats stats;
  bool draining = false;  // it starts no more games, and will stop
};

// Has the game loop call the answer. It is called on any thread, and must not wait.
using AskForReading = std::function<void(std::function<void(const Reading&)> answer)>;

}  // namespace nightshift::ops
