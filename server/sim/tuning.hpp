// Every number in the rules. The values, and what each means, are in content/tuning.
#pragma once

#include "shared/world/body.hpp"
#include "shared/world/ticks.hpp"

namespace nightshift {

// A time that is drawn at random, between two bounds.
struct TickRange {
  Ticks min{0};
  Ticks max{0};
};

struct ReachTuning {
  float tape = 0;
  float exit = 0;
  float door = 0;
};

struct GrinnyTuning {
  Physique physique;
  float turn_rate = 0;  // rad/s
  Ticks grace{0};
  float catch_distance = 0;
  Ticks death_time{0};
  TickRange whisper_gap;
};

struct SeenTuning {
  float angle = 0;
  float lit_range = 0;
  float dark_range = 0;
};

struct TeleportTuning {
  Ticks unseen_time{0};
  Ticks cooldown{0};
  float min_jump = 0;
  float min_distance = 0;
  float min_angle = 0;
};

struct FlickerTuning {
  TickRange gap;
  Ticks warning{0};
  TickRange dark;
};

struct ThreatTuning {
  float range = 0;
  float hunted = 0;
  float dormant = 0;
};

struct Tuning {
  Physique player;
  ReachTuning reach;
  GrinnyTuning grinny;
  SeenTuning seen;
  TeleportTuning teleport;
  FlickerTuning flicker;
  ThreatTuning threat;
};

}  // namespace nightshift
