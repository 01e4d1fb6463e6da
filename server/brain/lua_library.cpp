#include "server/brain/lua_library.hpp"

#include <cmath>
#include <initializer_list>
#include <lua.hpp>

#include "shared/world/geometry.hpp"

namespace nightshift {
namespace {

float float_argument(lua_State* lua, int index) {
  return static_cast<float>(luaL_checknumber(lua, index));
}

int push_number(lua_State* lua, float value) {
  lua_pushnumber(lua, value);
  return 1;
}

int math_sin(lua_State* lua) { return push_number(lua, sine(float_argument(lua, 1))); }
int math_cos(lua_State* lua) { return push_number(lua, cosine(float_argument(lua, 1))); }

int math_atan(lua_State* lua) {
  const float x = lua_isnoneornil(lua, 2) ? 1 : float_argument(lua, 2);
  return push_number(lua, arctangent(float_argument(lua, 1), x));
}

// Takes the same arguments as Lua's own.
int math_random(lua_State* lua) {
  Random& random = *static_cast<Random*>(lua_touserdata(lua, lua_upvalueindex(1)));
  if (lua_gettop(lua) == 0) return push_number(lua, random.unit());
  const bool both = lua_gettop(lua) > 1;
  const lua_Integer low = both ? luaL_checkinteger(lua, 1) : 1;
  const lua_Integer high = luaL_checkinteger(lua, both ? 2 : 1);
  luaL_argcheck(lua, low <= high, both ? 2 : 1, "interval is empty");
  const std::uint64_t count =
      static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
  const std::uint64_t offset = count == 0 ? random.next() : random.below(count);
  const std::uint64_t drawn = static_cast<std::uint64_t>(low) + offset;
  lua_pushinteger(lua, static_cast<lua_Integer>(drawn));
  return 1;
}

// Pushes a table that holds only these functions of a standard library.
void push_subset(lua_State* lua, lua_CFunction open, std::initializer_list<const char*> names) {
  lua_newtable(lua);
  lua_pushcfunction(lua, open);
  lua_call(lua, 0, 1);
  for (const char* name : names) {
    lua_getfield(lua, -1, name);
    lua_setfield(lua, -3, name);
  }
  lua_pop(lua, 1);
}

}  // namespace

void open_script_library(lua_State* lua, Random& random) {
  push_subset(lua, luaopen_base, {"assert", "error", "ipairs", "select", "tonumber", "type"});
  lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);

  push_subset(lua, luaopen_table, {"concat", "pack", "unpack"});
  lua_setglobal(lua, "table");

  push_subset(lua, luaopen_math,
              {"abs", "ceil", "deg", "floor", "fmod", "huge", "max", "min", "pi", "rad", "sqrt",
               "tointeger"});
  const luaL_Reg replacements[] = {{"sin", math_sin},
                                   {"cos", math_cos},
                                   {"atan", math_atan},
                                   {"random", math_random},
                                   {nullptr, nullptr}};
  lua_pushlightuserdata(lua, &random);
  luaL_setfuncs(lua, replacements, 1);
  lua_setglobal(lua, "math");
}

}  // namespace nightshift
