// How a client tells from a view that the game is in a maze, and is between two of its rounds.
#pragma once

#include "shared/world/maze_words.hpp"

namespace nightshift {

inline bool is_in_maze(const View& view) {
  return find_kind(view.gauges, gauge_kind::rounds_to_win) != nullptr;
}

inline bool has_verdict(const View& view) { return view.stage == stage_kind::verdict; }

}  // namespace nightshift
