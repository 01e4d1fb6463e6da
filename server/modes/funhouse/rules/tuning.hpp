// The numbers that Funhouse adds. The values, and what each means, are in content/tuning.
#pragma once

#include <array>

#include "server/sim/tuning.hpp"

namespace nightshift::funhouse {

// The furthest that a flash can be judged in the past, whatever the tuning.
inline constexpr Ticks longest_rewind{12};

struct LayoutTuning {
  float door_share = 0;
  std::array<int, 3> spawn_steps{};  // by size
};

struct MatchTuning {
  int rounds_to_win = 0;
  int hunter_rounds_to_win = 0;
  int most_rounds = 0;
  Ticks verdict_time{0};
  Ticks last_ring{0};
  Ticks closing_time{0};
  Ticks warning{0};
};

struct LampTuning {
  float late_share = 0;
  float stutter_share = 0;
  sim::TickRange delay;
  Ticks life{0};
  Ticks dimming{0};
  float recovery = 0;
  Ticks chalk_life{0};
};

struct DoorTuning {
  float crack = 0;
  Ticks ease_time{0};
  Ticks shove_time{0};
  Ticks rest{0};
  Ticks shut_time{0};
};

struct CameraTuning {
  Ticks charge{0};
  Ticks rewind{0};
};

// Each range is a budget for the tolls that a sound pays on its way through the maze.
struct SoundTuning {
  int open_toll = 0;
  int shut_toll = 0;
  int presence = 0;
  int steps = 0;
  int voice = 0;
  int shove = 0;
  int slap = 0;
  int lamp = 0;
  int lullaby = 0;
  float quiet_share = 0;
  Ticks presence_gap{0};
  Ticks lullaby_gap{0};
};

struct MazeGrinnyTuning {
  Ticks moment{0};
  Ticks braced_moment{0};
  Ticks braced_time{0};
  Ticks longest_brace{0};
  Ticks dazzle{0};
  Ticks warning{0};
  float shove_speed = 0;
  Ticks hint_gap{0};
};

struct MazeTuning {
  LayoutTuning layout;
  MatchTuning match;
  LampTuning lamp;
  DoorTuning doors;
  CameraTuning camera;
  SoundTuning sound;
  MazeGrinnyTuning grinny;
};

}  // namespace nightshift::funhouse
