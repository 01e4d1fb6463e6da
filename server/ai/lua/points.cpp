// The script library's functions for distances on the floor plan, which every script needs.
#include <cmath>

#include "server/ai/lua/functions.hpp"

namespace nightshift::ai::library {
namespace {

struct Point {
  double x;
  double z;
};

// Reads a point from the table at `index`, which is argument number `argument` or an item of that
// argument.
Point point_at(lua_State* lua, int index, int argument) {
  index = lua_absindex(lua, index);
  const bool valid = lua_istable(lua, index) && lua_getfield(lua, index, "x") == LUA_TNUMBER &&
                     lua_getfield(lua, index, "z") == LUA_TNUMBER;
  luaL_argcheck(lua, valid, argument, "a point is a table with the numbers x and z");
  const Point point{lua_tonumber(lua, -2), lua_tonumber(lua, -1)};
  lua_pop(lua, 2);
  return point;
}

double between(Point a, Point b) {
  return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

}  // namespace

int distance(lua_State* lua) {
  const Point from = point_at(lua, 1, 1);
  lua_pushnumber(lua, between(from, point_at(lua, 2, 2)));
  return 1;
}

int nearest(lua_State* lua) {
  const Point from = point_at(lua, 1, 1);
  luaL_checktype(lua, 2, LUA_TTABLE);
  // The results are kept in place: the point, its distance and its index.
  lua_settop(lua, 2);
  lua_settop(lua, 5);
  double least = HUGE_VAL;
  for (lua_Integer index = 1; lua_geti(lua, 2, index) != LUA_TNIL; ++index) {
    spend(lua, 4);
    if (const double gap = between(from, point_at(lua, -1, 2)); gap < least) {
      least = gap;
      lua_copy(lua, -1, 3);
      lua_pushinteger(lua, index);
      lua_replace(lua, 5);
    }
    lua_pop(lua, 1);
  }
  lua_pushnumber(lua, least);
  lua_replace(lua, 4);
  lua_settop(lua, 5);
  return 3;
}

}  // namespace nightshift::ai::library
