// What the bots that the server plays need in one level. It is slow to make, and games share it.
#pragma once

#include <optional>

#include "server/ai/compiler.hpp"
#include "server/bots/floor_plan.hpp"

namespace nightshift::bots {

struct Kit {
  FloorPlan plan;
  std::optional<ai::CompiledScript> script;  // if the bots are a script
};

}  // namespace nightshift::bots
