// Fills the tables that a script is given. Each function works on the table at the top of the
// stack, and reuses the tables in it, so that a steady game makes no garbage.
#pragma once

#include <string_view>

#include "server/ai/lua/api.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::ai {

inline void set_number(lua_State* lua, const char* name, double value) {
  lua_pushnumber(lua, value);
  lua_setfield(lua, -2, name);
}

inline void set_integer(lua_State* lua, const char* name, lua_Integer value) {
  lua_pushinteger(lua, value);
  lua_setfield(lua, -2, name);
}

inline void set_flag(lua_State* lua, const char* name, bool value) {
  lua_pushboolean(lua, value ? 1 : 0);
  lua_setfield(lua, -2, name);
}

inline void set_text(lua_State* lua, const char* name, std::string_view value) {
  lua_pushlstring(lua, value.data(), value.size());
  lua_setfield(lua, -2, name);
}

inline void set_nil(lua_State* lua, const char* name) {
  lua_pushnil(lua);
  lua_setfield(lua, -2, name);
}

inline void set_point(lua_State* lua, glm::vec3 point) {
  set_number(lua, "x", point.x);
  set_number(lua, "y", point.y);
  set_number(lua, "z", point.z);
}

// Calls `fill` with the named table at the top of the stack. The table is made if there is none, or
// if the script has replaced it.
template <typename Fill>
void set_table(lua_State* lua, const char* name, Fill fill) {
  luaL_getsubtable(lua, -1, name);
  fill();
  lua_pop(lua, 1);
}

// Makes the table a list of tables, and calls `fill` with each item while its table is on top.
template <typename Items, typename Fill>
void fill_list(lua_State* lua, Items&& items, Fill fill) {
  lua_Integer count = 0;
  for (const auto& item : items) {
    if (lua_rawgeti(lua, -1, ++count) != LUA_TTABLE) {
      lua_pop(lua, 1);
      lua_newtable(lua);
      lua_pushvalue(lua, -1);
      lua_rawseti(lua, -3, count);
    }
    fill(item);
    lua_pop(lua, 1);
  }
  while (lua_rawgeti(lua, -1, ++count) != LUA_TNIL) {
    lua_pop(lua, 1);
    lua_pushnil(lua);
    lua_rawseti(lua, -2, count);
  }
  lua_pop(lua, 1);
}

template <typename Items, typename Fill>
void set_list(lua_State* lua, const char* name, const Items& items, Fill fill) {
  set_table(lua, name, [&] { fill_list(lua, items, fill); });
}

// Pushes the table that the registry keeps under the address `key`, making it if there is none.
inline void push_kept_table(lua_State* lua, const void* key) {
  if (lua_rawgetp(lua, LUA_REGISTRYINDEX, key) == LUA_TTABLE) return;
  lua_pop(lua, 1);
  lua_newtable(lua);
  lua_pushvalue(lua, -1);
  lua_rawsetp(lua, LUA_REGISTRYINDEX, key);
}

}  // namespace nightshift::ai
