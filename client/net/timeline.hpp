// Buffers a live game's snapshots and events, which arrive unevenly, and plays them back smoothly.
#pragma once

#include <deque>

#include "client/net/frame_state.hpp"
#include "client/net/server_clock.hpp"

namespace nightshift::client {

// It shows the game slightly in the past, so that there is nearly always a snapshot on each side.
class Timeline {
 public:
  // When snapshots stop, entities slow to a halt within the distance that they would cover in this
  // time.
  static constexpr Ticks longest_glide{6};

  // A lockstep game can stop at any tick, so its entities are never extrapolated.
  void set_lockstep(bool lockstep) { lockstep_ = lockstep; }

  void add(View view);
  void add(Event event);

  bool empty() const { return views_.empty(); }
  const View& latest() const { return views_.back(); }

  // Advances by `dt` real seconds, and updates `frame_state`. The timeline must not be empty.
  void advance(double dt, FrameState& frame_state);

  // The target interpolation delay in seconds, on top of the network latency.
  double delay() const { return clock_.delay() / ticks_per_second; }

 private:
  bool expects_more() const;
  void run_clock(double elapsed);
  void show(View& view) const;
  void release_events(FrameState& frame_state);

  std::deque<View> views_;
  std::deque<Event> events_;    // those that are yet to be shown
  std::size_t unanchored_ = 0;  // how many of them came after the latest view
  double now_ = 0;              // in ticks
  ServerClock clock_;
  bool lockstep_ = false;
  bool cut_ = true;
};

}  // namespace nightshift::client
