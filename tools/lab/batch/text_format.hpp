// Formats estimates for the terminal and the report.
#pragma once

#include <string>
#include <string_view>

#include "shared/world/ticks.hpp"
#include "tools/lab/batch/statistics.hpp"

namespace nightshift::lab {

struct Unit {
  double scale;
  std::string_view suffix;
  bool shows_sign;
};

namespace unit {
inline constexpr Unit percent{100, "%", false};  // of a rate
inline constexpr Unit points{100, " points", true};
inline constexpr Unit seconds{1.0 / ticks_per_second, " s", false};  // of ticks
inline constexpr Unit seconds_more{1.0 / ticks_per_second, " s", true};
}  // namespace unit

// "61.0%", and "51.2 to 70.0%".
std::string value_in(const Unit& unit, double value);
std::string interval_in(const Unit& unit, const Estimate& estimate);

// An object with value, low and high. An end that is not known is null.
std::string json_of(const Estimate& estimate);

// "1 run", "2 runs".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace nightshift::lab
