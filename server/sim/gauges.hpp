// Adds a mode's gauges to a view.
#pragma once

#include <optional>

#include "shared/world/view.hpp"

namespace nightshift::sim {

void add_gauge(View& view, std::string_view kind, auto value) {
  view.gauges.push_back({std::string(kind), static_cast<std::int32_t>(value)});
}

// Adds a countdown in whole seconds, which reads 0 only once the time is up. Adds nothing if `left`
// is empty.
inline void add_countdown(View& view, std::string_view kind, std::optional<Ticks> left) {
  if (left) add_gauge(view, kind, std::chrono::ceil<std::chrono::seconds>(*left).count());
}

}  // namespace nightshift::sim
