// Turns the snapshots and events of a live game, which come in fits, into smooth time.
#pragma once

#include <deque>

#include "client/model/moment.hpp"

namespace nightshift {

// It shows the game slightly in the past, so that there is nearly always a snapshot on each side.
class Timeline {
 public:
  static constexpr Ticks delay{4};

  void add(View view);
  void add(Event event);

  bool empty() const { return views_.empty(); }
  const View& latest() const { return views_.back(); }

  // Moves on by `dt` real seconds, and brings `moment` up to date. It must not be empty.
  void advance(double dt, Moment& moment);

 private:
  void run_clock(double dt);
  void release_events(Moment& moment);

  std::deque<View> views_;
  std::deque<Event> events_;    // those that are yet to be shown
  std::size_t unanchored_ = 0;  // how many of them came after the latest view
  double now_ = 0;              // in ticks
  bool cut_ = true;
};

}  // namespace nightshift
