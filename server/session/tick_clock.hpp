// The tick clock: works out when a real-time game's next tick is due.
#pragma once

#include <chrono>

#include "shared/world/ticks.hpp"

namespace nightshift::session {

class TickClock {
 public:
  using Instant = std::chrono::steady_clock::time_point;

  // The clock catches up on lateness up to this limit, so that the scheduler's jitter does not slow
  // the game. After a longer stall the lost time is skipped.
  static constexpr Ticks forgiven{2};

  void restart(Instant now) {
    origin_ = now;
    next_ = Ticks(1);
  }

  // Counted from the origin, because a tick is no whole number of nanoseconds.
  Instant due() const { return origin_ + std::chrono::ceil<Instant::duration>(next_); }

  void ticked(Instant now) {
    if (now - due() > forgiven) {
      restart(now);
    } else {
      ++next_;
    }
  }

 private:
  Instant origin_;
  Ticks next_{1};
};

}  // namespace nightshift::session
