// How bots use the flashlight.
#pragma once

#include "shared/world/view.hpp"

namespace nightshift::bots {

inline constexpr float walking_pitch = -0.12F;  // slightly down, where things lie

// How far the beam is swung to one side, as a bot searches.
inline float sweep(Ticks now) {
  constexpr float angle = 0.6F;
  constexpr Ticks period{94};
  return angle * sine(2 * pi * seconds_in(now % period) / seconds_in(period));
}

// When its battery falls to `low`, a bot saves power until the battery is back up to `enough`.
struct BatteryHabit {
  float low = 0;
  float enough = 1;
  bool saving = false;

  bool saves_at(float charge) { return saving = charge <= low || (saving && charge < enough); }
};

}  // namespace nightshift::bots
