// What a bot's script is told: a player's view and events, with the protocol's names.
#pragma once

#include <span>

#include "server/bots/floor_plan.hpp"

struct lua_State;  // NOLINT(readability-identifier-naming): the name is Lua's

namespace nightshift::bots {

struct BotSenses {
  const FloorPlan& floor_plan;
  const View& view;
  const Entity& self;
  std::span<const Event> events;
  std::span<const Interaction> offers;
  const std::optional<Entity>& grinny;  // if the bot is told where it is
};

// Pushes the same table each time, refilled. Its fields are described in meta/bot.lua.
void push_bot_senses(lua_State* lua, const BotSenses& senses);

}  // namespace nightshift::bots
