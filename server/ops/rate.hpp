// Holds something to so much a second, while allowing for bursts.
#pragma once

#include <algorithm>
#include <chrono>

namespace nightshift::ops {

class Rate {
 public:
  using Instant = std::chrono::steady_clock::time_point;

  // This long's worth may come at once, as it does when a network recovers from a stall.
  static constexpr std::chrono::seconds burst{5};

  // False, with nothing spent, if that is too much for now. A rate of 0 is no limit.
  bool spend(std::size_t amount, int per_second, Instant now) {
    if (per_second == 0) return true;
    const Instant::duration second = std::chrono::seconds(1);
    const Instant paid =
        std::max(paid_off_, now) + second * static_cast<Instant::rep>(amount) / per_second;
    if (paid - now > burst) return false;
    paid_off_ = paid;
    return true;
  }

  // Whether it is as good as new.
  bool rested(Instant now) const { return paid_off_ <= now; }

 private:
  Instant paid_off_;
};

}  // namespace nightshift::ops
