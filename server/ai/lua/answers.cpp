#include "server/ai/lua/answers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "server/ai/lua/functions.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::ai {
namespace {

using library::text_at;

// Returns NaN for a value that is not a number, so that it fails every range check.
double top_number(lua_State* lua) {
  return lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
}

float read_coordinate(lua_State* lua, std::string_view point, const char* name,
                      std::optional<float> absent = {}) {
  const bool given = lua_getfield(lua, -1, name) != LUA_TNIL;
  const double value = given || !absent ? top_number(lua) : *absent;
  if (!(std::abs(value) <= 1e6))
    refuse_value(lua, fmt::format("{}.{} must be a number within a million of 0", point, name));
  lua_pop(lua, 1);
  return static_cast<float>(value);
}

}  // namespace

void refuse(lua_State* lua, const std::string& cause) {
  luaL_error(lua, "%s", cause.c_str());
  std::abort();  // not reached: Lua throws
}

void refuse_value(lua_State* lua, const std::string& rule) {
  std::string found = std::string("a ") + luaL_typename(lua, -1);
  if (lua_isnil(lua, -1)) found = "nil";
  if (lua_type(lua, -1) == LUA_TNUMBER)
    found = std::isnan(lua_tonumber(lua, -1)) ? "NaN" : text_at(lua, -1);
  refuse(lua, rule + ", not " + found);
}

// If several keys are wrong, the error names the same key whatever their order in the table.
void check_keys(lua_State* lua, std::string_view what, std::span<const std::string_view> keys) {
  std::optional<std::string_view> wrong;
  bool unnamed = false;
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
    if (lua_type(lua, -2) != LUA_TSTRING) {
      unnamed = true;
    } else if (const auto key = text_at(lua, -2); std::ranges::find(keys, key) == keys.end()) {
      wrong = std::min(key, wrong.value_or(key));
    }
  }
  if (wrong)
    refuse(lua, unknown_word(std::string(what) + " key", *wrong, {keys.begin(), keys.end()}));
  if (unnamed)
    refuse(lua, fmt::format("each value in a {} needs a name, as in {{ walk_to = point }}", what));
}

glm::vec3 read_point(lua_State* lua, std::string_view name, float floor) {
  if (!lua_istable(lua, -1))
    refuse_value(lua, fmt::format("{} must be a table with x and z", name));
  return {read_coordinate(lua, name, "x"), read_coordinate(lua, name, "y", floor),
          read_coordinate(lua, name, "z")};
}

float read_number(lua_State* lua, std::string_view name, int low, int high) {
  const double value = top_number(lua);
  if (std::isnan(value) || value < low || value > high)
    refuse_value(lua, fmt::format("{} must be a number from {} to {}", name, low, high));
  return static_cast<float>(value);
}

std::uint32_t read_index(lua_State* lua, std::string_view name, std::string_view list,
                         std::size_t size) {
  const lua_Integer number = lua_tointeger(lua, -1);
  if (number < 1 || number > static_cast<lua_Integer>(size))
    refuse_value(lua, fmt::format("{} must be an index of {}", name, list));
  return static_cast<std::uint32_t>(number - 1);
}

std::string_view read_text(lua_State* lua, std::string_view name) {
  if (lua_type(lua, -1) != LUA_TSTRING) refuse_value(lua, fmt::format("{} must be a string", name));
  return text_at(lua, -1);
}

bool push_given(lua_State* lua, int table, const char* key) {
  lua_getfield(lua, table, key);
  return lua_toboolean(lua, -1) != 0;
}

}  // namespace nightshift::ai
