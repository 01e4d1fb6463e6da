// Adds a mode's readings to a view.
#pragma once

#include <optional>

#include "shared/world/view.hpp"

namespace nightshift::sim {

void add_gauge(View& view, std::string_view kind, auto value) {
  view.gauges.push_back({std::string(kind), static_cast<std::int32_t>(value)});
}

// In whole seconds, so that it reads 0 only once the time is up. With no time, it is left out.
inline void add_countdown(View& view, std::string_view kind, std::optional<Ticks> left) {
  if (left) add_gauge(view, kind, std::chrono::ceil<std::chrono::seconds>(*left).count());
}

}  // namespace nightshift::sim
