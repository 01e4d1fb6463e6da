// Turns the snapshots and events of a live game, which come in fits, into smooth time.
#pragma once

#include <deque>

#include "client/net/frame_state.hpp"
#include "client/net/server_clock.hpp"

namespace nightshift::client {

// It shows the game slightly in the past, so that there is nearly always a snapshot on each side.
class Timeline {
 public:
  // When snapshots stop, entities glide to a halt within what they would cover in this time.
  static constexpr Ticks longest_glide{6};

  // A lockstep game may rightly stop at any tick, so nothing in it glides.
  void set_lockstep(bool lockstep) { lockstep_ = lockstep; }

  void add(View view);
  void add(Event event);

  bool empty() const { return views_.empty(); }
  const View& latest() const { return views_.back(); }

  // Moves on by `dt` real seconds, and brings `moment` up to date. It must not be empty.
  void advance(double dt, FrameState& moment);

  // How many seconds in the past it aims to be, on top of the time that a snapshot takes to come.
  double delay() const { return clock_.delay() / ticks_per_second; }

 private:
  bool expects_more() const;
  void run_clock(double elapsed);
  void show(View& view) const;
  void release_events(FrameState& moment);

  std::deque<View> views_;
  std::deque<Event> events_;    // those that are yet to be shown
  std::size_t unanchored_ = 0;  // how many of them came after the latest view
  double now_ = 0;              // in ticks
  ServerClock clock_;
  bool lockstep_ = false;
  bool cut_ = true;
};

}  // namespace nightshift::client
