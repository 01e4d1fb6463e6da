// What a bot's script answers.
#pragma once

#include <span>

#include "shared/world/view.hpp"

struct lua_State;  // NOLINT(readability-identifier-naming): the name is Lua's

namespace nightshift::bots {

// All but the request holds until the next thought.
struct BotPlan {
  std::optional<glm::vec3> walk_to;
  float pace = 1;
  // With neither of these, the bot faces the way that it walks.
  std::optional<glm::vec3> face;
  std::optional<float> yaw;
  Input controls;  // the pitch and the buttons
  std::optional<Interaction> request;
};

// Reads the value at the top of the stack, or raises a Lua error that names the cause. A point with
// no y is at the height `floor`.
BotPlan read_bot_plan(lua_State* lua, float floor, std::span<const Interaction> offers);

}  // namespace nightshift::bots
