// Night Watch's bots. They look at the screen fifteen times a second, and act on it until the next.
#pragma once

#include "tools/lab/bots/bot.hpp"

namespace nightshift::patrol {

std::unique_ptr<Bot> make_watchman(const FloorPlan& plan, Temper temper, std::uint64_t seed);

}  // namespace nightshift::patrol
