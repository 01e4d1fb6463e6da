// Estimates the server's clock and the interpolation delay from the arrival times of snapshots.
#pragma once

#include <deque>

#include "shared/world/ticks.hpp"

namespace nightshift::client {

// Every figure is in ticks, with fractions.
class ServerClock {
 public:
  static constexpr double least_delay = 3;
  static constexpr double greatest_delay = 18;

  // Call once a frame, with the frame's length and the tick of the newest snapshot received so far.
  void advance(double elapsed, Ticks newest);

  // The tick of a snapshot that arrived now with the lowest recent latency.
  double now() const { return local_ + offset_; }

  // The interpolation delay. This far behind now(), a newer snapshot has nearly always been
  // available.
  double delay() const { return delay_; }

 private:
  // Each offset is the newest snapshot's tick minus the local time.
  struct Arrival {
    double time;
    double offset_before;  // in the frame before, at the end of the wait
    double offset;
  };

  void estimate();

  std::deque<Arrival> arrivals_;
  double local_ = 0;
  double newest_ = 0;
  double offset_ = 0;
  double delay_ = least_delay;
};

}  // namespace nightshift::client
