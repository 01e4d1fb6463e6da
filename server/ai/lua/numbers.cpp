// The script library's trigonometry and random numbers. They use the game's implementations, which
// give the same results on every machine.
#include <cmath>

#include "server/ai/lua/functions.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::ai::library {
namespace {

float float_at(lua_State* lua, int index) {
  return static_cast<float>(luaL_checknumber(lua, index));
}

int return_number(lua_State* lua, float value) {
  lua_pushnumber(lua, value);
  return 1;
}

// The remaining side of a right triangle whose hypotenuse is 1.
float other_side(float side) { return std::sqrt((1 - side) * (1 + side)); }

}  // namespace

int sin(lua_State* lua) { return return_number(lua, sine(float_at(lua, 1))); }

int cos(lua_State* lua) { return return_number(lua, cosine(float_at(lua, 1))); }

int tan(lua_State* lua) {
  const float angle = float_at(lua, 1);
  return return_number(lua, sine(angle) / cosine(angle));
}

int asin(lua_State* lua) {
  const float y = float_at(lua, 1);
  return return_number(lua, arctangent(y, other_side(y)));
}

int acos(lua_State* lua) {
  const float x = float_at(lua, 1);
  return return_number(lua, arctangent(other_side(x), x));
}

int atan(lua_State* lua) {
  const float x = lua_isnoneornil(lua, 2) ? 1 : float_at(lua, 2);
  return return_number(lua, arctangent(float_at(lua, 1), x));
}

int random(lua_State* lua) {
  Random& source = host_of(lua).random;
  if (lua_gettop(lua) == 0) return return_number(lua, source.unit());
  const bool both = lua_gettop(lua) > 1;
  // math.random(0) draws from all the integers.
  const bool any = !both && luaL_checkinteger(lua, 1) == 0;
  const lua_Integer low = any ? LUA_MININTEGER : both ? luaL_checkinteger(lua, 1) : 1;
  const lua_Integer high = any ? LUA_MAXINTEGER : luaL_checkinteger(lua, both ? 2 : 1);
  luaL_argcheck(lua, low <= high, both ? 2 : 1, "interval is empty");
  const std::uint64_t count =
      static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
  const std::uint64_t offset = count == 0 ? source.next() : source.below(count);
  const std::uint64_t drawn = static_cast<std::uint64_t>(low) + offset;
  lua_pushinteger(lua, static_cast<lua_Integer>(drawn));
  return 1;
}

}  // namespace nightshift::ai::library
