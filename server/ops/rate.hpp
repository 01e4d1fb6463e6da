// A rate limiter: allows a given amount each second, with room for bursts.
#pragma once

#include <algorithm>
#include <chrono>

namespace nightshift::ops {

class Rate {
 public:
  using Instant = std::chrono::steady_clock::time_point;

  // This many seconds' allowance may be spent at once, as happens when a network recovers from a
  // stall.
  static constexpr std::chrono::seconds burst{5};

  // Returns false, and spends nothing, if `amount` would exceed the rate. A rate of 0 is no limit.
  bool spend(std::size_t amount, int per_second, Instant now) {
    if (per_second == 0) return true;
    const Instant::duration second = std::chrono::seconds(1);
    const Instant paid =
        std::max(paid_off_, now) + second * static_cast<Instant::rep>(amount) / per_second;
    if (paid - now > burst) return false;
    paid_off_ = paid;
    return true;
  }

  // Whether the full burst allowance is available again.
  bool rested(Instant now) const { return paid_off_ <= now; }

 private:
  Instant paid_off_;
};

}  // namespace nightshift::ops
