// Writes times as a clock shows them.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <string>

namespace nightshift::inline text {

// A length of time, such as "7:12" or "1:07:12". Less than none is "0:00".
inline std::string duration_text(std::int64_t seconds) {
  seconds = std::max<std::int64_t>(seconds, 0);
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

// The same with tenths, such as "0:42.3".
inline std::string stopwatch_text(double seconds) {
  const auto tenths = static_cast<std::int64_t>(std::max(seconds, 0.0) * 10 + 1e-6);
  return fmt::format("{}.{}", duration_text(tenths / 10), tenths % 10);
}

// The time at this many seconds after midnight, such as "06:03".
inline std::string time_of_day(std::int64_t seconds) {
  const std::int64_t minutes = std::max<std::int64_t>(seconds, 0) / 60;
  return fmt::format("{:02}:{:02}", minutes / 60 % 24, minutes % 60);
}

}  // namespace nightshift::inline text
