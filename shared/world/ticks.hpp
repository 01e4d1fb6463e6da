// Game time, counted in whole ticks.
#pragma once

#include <chrono>
#include <cstdint>

namespace nightshift::inline world {

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

// A span of game time. An instant is the span since the game began.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, ticks_per_second>>;

constexpr double to_seconds(Ticks ticks) { return std::chrono::duration<double>(ticks).count(); }

constexpr float seconds_in(Ticks ticks) { return static_cast<float>(ticks.count()) * tick_seconds; }

constexpr Ticks to_ticks(double seconds) {
  return std::chrono::round<Ticks>(std::chrono::duration<double>(seconds));
}

}  // namespace nightshift::inline world
