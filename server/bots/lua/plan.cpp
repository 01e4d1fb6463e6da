#include "server/bots/lua/plan.hpp"

#include <array>

#include "server/ai/lua/answers.hpp"

namespace nightshift::bots {
namespace {

constexpr auto bot_plan_keys =
    std::to_array<std::string_view>({"walk_to", "pace", "face", "pitch", "light", "use", "shove",
                                     "flash", "throw_ball", "hold_breath", "interact"});

// An angle may be any number of turns, so that a script can spin by adding to it.
float read_angle(lua_State* lua, std::string_view name) {
  constexpr int limit = 1'000'000;
  return wrap_angle(ai::read_number(lua, name, -limit, limit));
}

// Lua takes 0 for true, so a button's value must be a boolean.
void read_button(lua_State* lua, int table, const char* name, bool& button) {
  const int type = lua_getfield(lua, table, name);
  if (type == LUA_TBOOLEAN) {
    button = lua_toboolean(lua, -1) != 0;
  } else if (type != LUA_TNIL) {
    ai::refuse_value(lua, name + std::string(" must be true or false"));
  }
}

}  // namespace

BotPlan read_bot_plan(lua_State* lua, float floor, std::span<const Interaction> offers) {
  using ai::push_given;
  BotPlan plan;
  if (lua_toboolean(lua, -1) == 0) return plan;
  if (!lua_istable(lua, -1)) ai::refuse_value(lua, "think must return a table or nil");
  ai::check_keys(lua, "bot's plan", bot_plan_keys);

  const int table = lua_gettop(lua);
  if (push_given(lua, table, "walk_to")) plan.walk_to = ai::read_point(lua, "walk_to", floor);
  if (push_given(lua, table, "pace")) plan.pace = ai::read_number(lua, "pace", 0, 1);
  if (push_given(lua, table, "face")) {
    if (lua_type(lua, -1) == LUA_TNUMBER) {
      plan.yaw = read_angle(lua, "face");
    } else {
      plan.face = ai::read_point(lua, "face", floor);
    }
  }
  if (push_given(lua, table, "pitch")) plan.controls.pitch = ai::read_number(lua, "pitch", -2, 2);
  read_button(lua, table, "light", plan.controls.light);
  read_button(lua, table, "use", plan.controls.use);
  read_button(lua, table, "shove", plan.controls.shove);
  read_button(lua, table, "flash", plan.controls.flash);
  read_button(lua, table, "throw_ball", plan.controls.throw_ball);
  read_button(lua, table, "hold_breath", plan.controls.hold_breath);
  if (push_given(lua, table, "interact"))
    plan.request = offers[ai::read_index(lua, "interact", "senses.interactions", offers.size())];
  return plan;
}

}  // namespace nightshift::bots
