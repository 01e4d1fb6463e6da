#include "tools/lab/report/fields.hpp"

#include <fmt/core.h>

#include <cmath>

#include "shared/text/clock_text.hpp"

namespace nightshift::lab {

std::string letter_of(std::size_t side) { return side == 0 ? "A" : "B"; }

std::string units(double length) { return std::to_string(std::lround(length)); }

std::string path_step(char verb, glm::vec2 point) {
  return fmt::format("{}{} {}", verb, units(point.x), units(point.y));
}

std::string clock_time(Ticks time) {
  return duration_text(std::chrono::floor<std::chrono::seconds>(time).count());
}

}  // namespace nightshift::lab
