// What Overtime adds to the tuning. The values, and what each means, are in content/tuning.
#pragma once

#include "shared/world/ticks.hpp"

namespace nightshift::overtime {

struct TapeTuning {
  int count = 0;
  Ticks delay{0};
  float min_distance = 0;
  Ticks rewind_time{0};
  float rewind_reach = 0;
  float rewind_angle = 0;
};

struct HideoutTuning {
  float reach = 0;
  Ticks least_stay{0};
  Ticks search_time{0};
  Ticks recoil{0};
  Ticks spoilt_for{0};
};

struct BreathTuning {
  Ticks hold{0};
  Ticks recovery{0};
  float range = 0;
  float gasp_range = 0;
};

struct BallTuning {
  int most = 0;
  float speed = 0;
  float range = 0;
  Ticks lure_time{0};
  float pressure = 0;
};

struct DoorTuning {
  float reach = 0;
  float slam_range = 0;
  Ticks force_time{0};
  float locked_share = 0;
};

struct FurnitureTuning {
  Ticks topple_time{0};
  Ticks rest{0};
  float wreckage_range = 0;
  float fallen_share = 0;
};

struct ProwlTuning {
  float first_share = 0;
  float last_share = 0;
  Ticks chase_time{0};
};

struct TrickTuning {
  ProwlTuning prowl;
  HideoutTuning hideouts;
  BreathTuning breath;
  BallTuning balls;
  DoorTuning doors;
  FurnitureTuning furniture;
  float voice_range = 0;
};

}  // namespace nightshift::overtime
