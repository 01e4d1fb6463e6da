// The bots that can play one mode.
#pragma once

#include "tools/lab/bots/bot.hpp"

namespace nightshift::lab {

struct BotSet {
  std::span<const std::string_view> names;  // "idle" stands still in every mode
  // Fills in what these bots need to know of a level.
  void (*study)(bots::FloorPlan&);
  std::unique_ptr<bots::Bot> (*make)(const std::string& name, const FloorPlan&, std::uint64_t seed);
  // Those of `names` that are Lua scripts: server/content/scripts/bots/MODE/NAME.lua.
  std::span<const std::string_view> scripts = {};
};

// Parts for a BotSet.
inline constexpr std::array<std::string_view, 5> hunt_bot_names{"idle", "careless", "careful",
                                                                "rusher", "starer"};
bots::Temper temper_of(const std::string& name);
void study_floors(bots::FloorPlan& plan);

}  // namespace nightshift::lab
