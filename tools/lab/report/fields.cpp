#include "tools/lab/report/fields.hpp"

#include <fmt/core.h>

#include <cmath>

namespace nightshift::lab {

std::string letter_of(std::size_t side) { return side == 0 ? "A" : "B"; }

std::string units(double length) { return std::to_string(std::lround(length)); }

std::string path_step(char verb, glm::vec2 point) {
  return fmt::format("{}{} {}", verb, units(point.x), units(point.y));
}

std::string clock_time(Ticks time) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(time).count();
  if (seconds >= 3600)
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace nightshift::lab
