// Formats Night Watch's clock and round timer as text.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::ui {

// Such as "06:03".
inline std::string time_of_day(int seconds) {
  const int minutes = std::max(seconds, 0) / 60;
  return fmt::format("{:02}:{:02}", minutes / 60 % 24, minutes % 60);
}

inline std::string time_of_day(const View& view) {
  return time_of_day(reading_of(view, gauge_kind::clock));
}

// "7:12 LEFT", or what stands in its place while the timer is not running.
inline std::string time_left(const View& view) {
  if (view.stage == stage_kind::rage) return "TIME’S UP";
  if (view.stage != stage_kind::round) return "CLOCK STOPPED";
  const int seconds = std::max(reading_of(view, gauge_kind::time_left), 0);
  return fmt::format("{}:{:02} LEFT", seconds / 60, seconds % 60);
}

inline bool is_late(const View& view) {
  return view.stage == stage_kind::rage ||
         (view.stage == stage_kind::round && reading_of(view, gauge_kind::time_left) <= 60);
}

}  // namespace nightshift::ui
