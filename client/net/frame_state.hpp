// The game at the instant of one frame, whether it is live or replayed.
#pragma once

#include <vector>

#include "client/net/chatter.hpp"
#include "shared/world/view.hpp"

namespace nightshift::client {

inline constexpr Ticks event_memory = std::chrono::seconds(10);

// Screens that a mode adds do not stop the game.
inline bool stands_still(const View& view) {
  return has_ended(view.phase) || view.screen == screen_kind::paused ||
         view.screen == screen_kind::lobby;
}

struct FrameState {
  // Game time, between ticks. It stands still in a pause and once the game has ended, and starts
  // again from 0 on a retry.
  double seconds = 0;
  // Entities are where they are at `seconds`, but a player's own is predicted and faces where the
  // controls point.
  View view;
  // The events of the last `event_memory`, oldest first.
  std::vector<Event> recent;
  // The events in `recent` that are new in this frame. Empty after a jump in time.
  std::vector<Event> fresh;
  // Time is not continuous with the previous frame: this is the first, or follows a retry or a
  // seek.
  bool cut = true;
  Chatter chatter;  // empty but for a player of a live game
};

}  // namespace nightshift::client
