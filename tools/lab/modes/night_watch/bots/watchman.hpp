// Night Watch's bots. They look at the screen fifteen times a second, and act on each look until
// the next.
#pragma once

#include "tools/lab/bots/bot.hpp"
#include "tools/lab/modes/night_watch/bots/map.hpp"

namespace nightshift::lab::patrol {

// The plan must have been made for Night Watch.
inline const Map& map_in(const FloorPlan& plan) {
  return *std::any_cast<const std::shared_ptr<const Map>&>(plan.mode_map);
}

std::unique_ptr<bots::Bot> make_watchman(const FloorPlan& plan, bots::Temper temper,
                                         std::uint64_t seed);

}  // namespace nightshift::lab::patrol
