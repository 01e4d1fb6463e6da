// Makes the lab's bots, and what they know of a level.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/bots/bot.hpp"
#include "server/bots/floor_plan.hpp"
#include "server/bots/skills/temper.hpp"

namespace nightshift::lab {

// A floor plan that suits all of the lab's bots in the briefing's mode.
struct FloorPlan : bots::FloorPlan {
  explicit FloorPlan(const Briefing& briefing);
};

// The names of the bots that can play a mode.
std::vector<std::string> bot_names(std::string_view mode);

// Throws BadInput unless that list has the name.
void check_bot_name(const std::string& name, std::string_view mode);

// The plan must outlive the bot. A bot that is a script keeps to a person's limits only behind a
// bots::Driver. Throws BadInput for an unknown name.
std::unique_ptr<bots::Bot> make_bot(const std::string& name, const FloorPlan& plan,
                                    std::uint64_t seed);

}  // namespace nightshift::lab
