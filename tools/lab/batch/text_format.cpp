#include "tools/lab/batch/text_format.hpp"

#include <fmt/core.h>

#include <cmath>

namespace nightshift::lab {
namespace {

std::string number_in(const Unit& unit, double value) {
  const double scaled = value * unit.scale;
  // A small difference must not look like none.
  const int decimals = scaled != 0 && std::abs(scaled) < 0.1 ? 3 : 1;
  return fmt::format("{}{:.{}f}", unit.shows_sign && scaled > 0 ? "+" : "", scaled, decimals);
}

}  // namespace

std::string value_in(const Unit& unit, double value) {
  return fmt::format("{}{}", number_in(unit, value), unit.suffix);
}

std::string interval_in(const Unit& unit, const Estimate& estimate) {
  if (!std::isfinite(estimate.low)) return "unknown";
  return fmt::format("{} to {}", number_in(unit, estimate.low), value_in(unit, estimate.high));
}

std::string json_of(const Estimate& estimate) {
  const auto number = [](double value) {
    return std::isfinite(value) ? fmt::format("{:.8g}", value) : "null";
  };
  return fmt::format(R"({{"value": {}, "low": {}, "high": {}}})", number(estimate.value),
                     number(estimate.low), number(estimate.high));
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace nightshift::lab
