// Formats Night Watch's clock and round timer as text.
#pragma once

#include <string>

#include "shared/modes/night_watch/kinds.hpp"
#include "shared/text/clock_text.hpp"

namespace nightshift::ui {

using text::time_of_day;

inline std::string time_of_day(const View& view) {
  return time_of_day(reading_of(view, gauge_kind::clock));
}

// "7:12 LEFT", or what stands in its place while the timer is not running.
inline std::string time_left(const View& view) {
  if (view.stage == stage_kind::rage) return "TIME’S UP";
  if (view.stage != stage_kind::round && view.stage != stage_kind::finale) return "CLOCK STOPPED";
  return duration_text(reading_of(view, gauge_kind::time_left)) + " LEFT";
}

inline bool is_late(const View& view) {
  return view.stage == stage_kind::rage ||
         (view.stage == stage_kind::round && reading_of(view, gauge_kind::time_left) <= 60);
}

}  // namespace nightshift::ui
