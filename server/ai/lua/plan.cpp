#include "server/ai/lua/plan.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "server/ai/lua/functions.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::ai {
namespace {

using library::text_at;

constexpr std::array<std::string_view, 4> plan_keys{"walk_to", "pace", "teleport", "why"};

void refuse(lua_State* lua, const std::string& cause) { luaL_error(lua, "%s", cause.c_str()); }

// Refuses the value at the top of the stack.
void refuse_value(lua_State* lua, const std::string& rule) {
  std::string found = std::string("a ") + luaL_typename(lua, -1);
  if (lua_isnil(lua, -1)) found = "nil";
  if (lua_type(lua, -1) == LUA_TNUMBER)
    found = std::isnan(lua_tonumber(lua, -1)) ? "NaN" : text_at(lua, -1);
  refuse(lua, rule + ", not " + found);
}

// Returns NaN for a value that is not a number, so that it fails every range check.
double top_number(lua_State* lua) {
  return lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
}

// If several keys are wrong, the error names the same key whatever their order in the table.
void check_keys(lua_State* lua) {
  std::optional<std::string_view> wrong;
  bool unnamed = false;
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
    if (lua_type(lua, -2) != LUA_TSTRING) {
      unnamed = true;
    } else if (const auto key = text_at(lua, -2); std::ranges::count(plan_keys, key) == 0) {
      wrong = std::min(key, wrong.value_or(key));
    }
  }
  if (wrong) refuse(lua, unknown_word("plan key", *wrong, {plan_keys.begin(), plan_keys.end()}));
  if (unnamed) refuse(lua, "each value in a plan needs a name, as in { walk_to = point }");
}

// A value of false counts as absent, so that `condition and value` works.
bool push_given(lua_State* lua, int table, const char* key) {
  lua_getfield(lua, table, key);
  return lua_toboolean(lua, -1) != 0;
}

float read_coordinate(lua_State* lua, const char* name, std::optional<float> absent = {}) {
  const bool given = lua_getfield(lua, -1, name) != LUA_TNIL;
  const double value = given || !absent ? top_number(lua) : *absent;
  if (!(std::abs(value) <= 1e6))
    refuse_value(lua, std::string("walk_to.") + name + " must be a number within a million of 0");
  lua_pop(lua, 1);
  return static_cast<float>(value);
}

}  // namespace

void read_plan(lua_State* lua, const Senses& senses, Plan& plan) {
  plan.walk_to.reset();
  plan.pace = 1;
  plan.teleport.reset();
  if (lua_toboolean(lua, -1) == 0) return plan.why.clear();
  if (!lua_istable(lua, -1)) refuse_value(lua, "think must return a table or nil");
  check_keys(lua);

  const int table = lua_gettop(lua);
  if (push_given(lua, table, "walk_to")) {
    if (!lua_istable(lua, -1)) refuse_value(lua, "walk_to must be a table with x and z");
    plan.walk_to =
        glm::vec3{read_coordinate(lua, "x"), read_coordinate(lua, "y", senses.position.y),
                  read_coordinate(lua, "z")};
  }
  if (push_given(lua, table, "pace")) {
    const double pace = top_number(lua);
    if (std::isnan(pace) || pace < 0 || pace > 1)
      refuse_value(lua, "pace must be a number from 0 to 1");
    plan.pace = static_cast<float>(pace);
  }
  if (push_given(lua, table, "teleport")) {
    const lua_Integer number = lua_tointeger(lua, -1);
    if (number < 1 || number > std::ssize(senses.haunts))
      refuse_value(lua, "teleport must be an index of senses.haunts");
    plan.teleport = static_cast<std::uint32_t>(number - 1);
  }
  if (!push_given(lua, table, "why")) return plan.why.clear();
  if (lua_type(lua, -1) != LUA_TSTRING) refuse_value(lua, "why must be a string");
  // Most plans repeat the previous plan's reason, and so need no new string.
  if (const std::string_view why = text_at(lua, -1); why != plan.why)
    plan.why = plain_text(why, max_why_bytes);
}

}  // namespace nightshift::ai
