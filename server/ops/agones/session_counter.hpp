// Works out what Agones's counter of sessions should be. This class uses no clock and no socket.
#pragma once

#include <chrono>
#include <deque>

#include "server/ops/agones/sidecar.hpp"
#include "server/ops/server_stats.hpp"

namespace nightshift::ops::agones {

// The counter should equal the open sessions plus the allocations whose players have yet to arrive.
// The allocator can add to the counter at any moment, so the server only ever changes it by a
// difference. Each difference is computed from a fresh read of the counter, so no difference is
// sent twice.
class SessionCounter {
 public:
  using Instant = std::chrono::steady_clock::time_point;

  // `patience` is how long to wait for an allocation's players.
  explicit SessionCounter(std::chrono::milliseconds patience) : patience_(patience) {}

  // Returns the amount to add to the counter. Take `reading` before `counter`, so that the counter
  // includes the allocation of every session in the reading.
  std::int64_t correction(const Reading& reading, const Counter& counter, Instant now);

  // Call this when the sidecar has accepted the last correction.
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
  std::int64_t expected_ = 0;  // any count above this was added by the allocator
};

}  // namespace nightshift::ops::agones
