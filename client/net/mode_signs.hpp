// How a client tells from a view what kind of game it shows. It never goes by the mode's name.
#pragma once

#include "shared/modes/funhouse/kinds.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift {

inline bool is_night_watch(const View& view) {
  return find_kind(view.gauges, gauge_kind::night) != nullptr;
}

inline bool is_in_maze(const View& view) {
  return find_kind(view.gauges, gauge_kind::rounds_to_win) != nullptr;
}

// A round in a maze is over, and the next has not begun.
inline bool has_verdict(const View& view) { return view.stage == stage_kind::verdict; }

}  // namespace nightshift
