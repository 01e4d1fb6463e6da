// Finds a chunk's ticks, events and reasons without parsing its snapshots. Parsing them would
// account for nearly all the time that a long replay takes to open.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/world/view.hpp"

namespace nightshift::replay {

inline constexpr std::size_t max_replay_events = 500'000;

// What Grinny's Thought says from this tick on.
struct Reasoning {
  Ticks tick{0};
  std::string why;
  std::string error;
};

struct ChunkOutline {
  Ticks frames{0};
  std::vector<Event> events;
  std::vector<Reasoning> reasonings;  // the first frame's, and then each change
  bool last = false;
};

// Throws BadMessage unless the chunk's frames are consecutive ticks, starting at `first`.
ChunkOutline skim_chunk(std::string_view serialised, Ticks first);

}  // namespace nightshift::replay
