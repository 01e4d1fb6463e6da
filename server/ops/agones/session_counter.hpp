// Works out what Agones's counter of sessions should be. It has no clock and no socket.
#pragma once

#include <chrono>
#include <deque>

#include "server/ops/agones/sidecar.hpp"
#include "server/ops/server_stats.hpp"

namespace nightshift::ops::agones {

// The counter should be the open sessions, plus the allocations that are still awaited. The
// allocator adds to it at any moment, so it is only ever changed by a difference; and each
// difference comes from a fresh look at it, so none is ever sent twice.
class SessionCounter {
 public:
  using Instant = std::chrono::steady_clock::time_point;

  // An allocation is awaited for that long.
  explicit SessionCounter(std::chrono::milliseconds patience) : patience_(patience) {}

  // What to add to the counter. Take `reading` first, so that the counter has the allocation of
  // any session in it.
  std::int64_t correction(const Reading& reading, const Counter& counter, Instant now);

  // The sidecar has said that it took the last correction.
  void confirm() { expected_ = wanted_; }

  bool awaits_anyone() const { return !awaited_.empty(); }

 private:
  struct Allocations {
    std::int64_t count;
    Instant expiry;
  };

  std::chrono::milliseconds patience_;
  std::deque<Allocations> awaited_;  // the oldest first
  std::uint64_t sessions_opened_ = 0;
  std::int64_t wanted_ = 0;
  std::int64_t expected_ = 0;  // whatever the counter has over this is the allocator's doing
};

}  // namespace nightshift::ops::agones
