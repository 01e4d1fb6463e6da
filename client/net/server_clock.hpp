// Works out, from when snapshots come, where the server's time is and how far behind it to stay.
#pragma once

#include <deque>

#include "shared/world/ticks.hpp"

namespace nightshift::client {

// Every figure is in ticks, with fractions.
class ServerClock {
 public:
  static constexpr double least_delay = 3;
  static constexpr double greatest_delay = 18;

  // Once a frame: how long it was, and the tick of the newest snapshot that has come by its end.
  void advance(double elapsed, Ticks newest);

  // The tick that a snapshot would have if it came now, as quickly as any has of late.
  double now() const { return local_ + offset_; }

  // At this far behind now(), there has nearly always been a newer snapshot to move towards.
  double delay() const { return delay_; }

 private:
  // The offsets are from the local time to the newest snapshot's tick.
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
