// Every number in the rules. The values, and what each means, are in content/tuning.
#pragma once

#include <algorithm>
#include <any>
#include <cassert>
#include <map>
#include <string>
#include <vector>

#include "shared/world/body.hpp"
#include "shared/world/ticks.hpp"

namespace nightshift::sim {

// In m/s. The fastest stride is shorter than the smallest radius, so no body can pass through a
// wall.
inline constexpr float max_speed = 12;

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

struct BatteryTuning {
  Ticks life{0};
  Ticks rest{0};
  Ticks recharge_time{0};
  float low = 0;
};

struct PaceTuning {
  float speed_per_tape = 0;
  float creep = 0;
  float creep_per_tape = 0;
  float boldness = 0;      // m/s, for each second of being stared at
  int boldness_lasts = 1;  // it takes this many times longer to wear off than to build
};

struct HearingTuning {
  float steps = 0;
  float quiet_share = 0;
  float beam = 0;
  float ball_pit = 0;
  float rewind = 0;
  Ticks memory{0};
};

struct GrowlTuning {
  float range = 0;
  Ticks lead{0};
  Ticks gap{0};
};

struct DirectorTuning {
  Ticks hint_gap{0};
  float hint_radius = 0;
  float sharpest_hint = 0;
  Ticks sharpening_time{0};
  float pressure_range = 0;
  Ticks peak_time{0};
  float unseen_share = 0;
  float hidden_share = 0;
  Ticks relief_time{0};
  TickRange lull;
};

struct DuctTuning {
  Ticks retreat_limit{0};
  Ticks climb_time{0};
  float height = 0;
  float speed = 0;
  Ticks thump_gap{0};
  float min_distance = 0;
};

struct Tuning {
  Physique player;
  ReachTuning reach;
  GrinnyTuning grinny;
  Gaze seen;
  TeleportTuning teleport;
  FlickerTuning flicker;
  ThreatTuning threat;

  // For the systems that only some modes run.
  BatteryTuning battery;
  PaceTuning pace;
  Gaze sight;
  HearingTuning hearing;
  GrowlTuning growl;
  DirectorTuning director;
  DuctTuning ducts;

  // A mode's extra tuning, looked up by its type. One of the mode's files must have set it.
  template <typename Part>
  const Part& part() const {
    const auto found = std::ranges::find_if(mode_parts, holds<Part>);
    assert(found != mode_parts.end());
    return *std::any_cast<Part>(&*found);
  }

  template <typename Part>
  Part& edit() {
    const auto found = std::ranges::find_if(mode_parts, holds<Part>);
    return *std::any_cast<Part>(found != mode_parts.end() ? &*found
                                                          : &mode_parts.emplace_back(Part()));
  }

  template <typename Part>
  static bool holds(const std::any& value) {
    return std::any_cast<Part>(&value) != nullptr;
  }

  std::vector<std::any> mode_parts;

  // Every number as the files give it, by a key such as "grinny.speed". Only scripts read these.
  std::map<std::string, double> numbers;
};

}  // namespace nightshift::sim
