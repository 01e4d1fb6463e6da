#include "server/ai/lua/senses.hpp"
#include "server/ai/lua/api.hpp"

namespace nightshift::ai {
namespace {

// This constant's address is the Lua registry key for the senses.
constexpr char senses_key = 0;

// Each of these works on the table at the top of the stack.

void set_number(lua_State* lua, const char* name, double value) {
  lua_pushnumber(lua, value);
  lua_setfield(lua, -2, name);
}

void set_integer(lua_State* lua, const char* name, lua_Integer value) {
  lua_pushinteger(lua, value);
  lua_setfield(lua, -2, name);
}

void set_flag(lua_State* lua, const char* name, bool value) {
  lua_pushboolean(lua, value ? 1 : 0);
  lua_setfield(lua, -2, name);
}

void set_point(lua_State* lua, glm::vec3 point) {
  set_number(lua, "x", point.x);
  set_number(lua, "y", point.y);
  set_number(lua, "z", point.z);
}

// Pushes an item's table, making one if there is none or the script has replaced it.
void push_list_item(lua_State* lua, lua_Integer index) {
  if (lua_rawgeti(lua, -1, index) == LUA_TTABLE) return;
  lua_pop(lua, 1);
  lua_newtable(lua);
  lua_pushvalue(lua, -1);
  lua_rawseti(lua, -3, index);
}

// Removes all items after the first `count`, and pops the list.
void end_list(lua_State* lua, lua_Integer count) {
  while (lua_rawgeti(lua, -1, ++count) != LUA_TNIL) {
    lua_pop(lua, 1);
    lua_pushnil(lua);
    lua_rawseti(lua, -2, count);
  }
  lua_pop(lua, 2);
}

glm::vec3 position_of(const auto& item) { return item.position; }
glm::vec3 position_of(glm::vec3 point) { return point; }

template <typename Item, typename Fill>
void set_list(lua_State* lua, const char* name, const std::vector<Item>& items, Fill fill) {
  luaL_getsubtable(lua, -1, name);
  lua_Integer count = 0;
  for (const Item& item : items) {
    push_list_item(lua, ++count);
    set_point(lua, position_of(item));
    fill(item);
    lua_pop(lua, 1);
  }
  end_list(lua, count);
}

void set_me(lua_State* lua, const Senses& senses) {
  luaL_getsubtable(lua, -1, "me");
  set_point(lua, senses.position);
  set_number(lua, "yaw", senses.yaw);
  set_flag(lua, "seen", senses.seen);
  lua_pop(lua, 1);
}

void set_hint(lua_State* lua, const std::optional<Hint>& hint) {
  if (!hint) {
    lua_pushnil(lua);
    lua_setfield(lua, -2, "hint");
    return;
  }
  luaL_getsubtable(lua, -1, "hint");
  set_point(lua, hint->position);
  set_number(lua, "radius", hint->radius);
  set_integer(lua, "tick", hint->tick.count());
  lua_pop(lua, 1);
}

}  // namespace

void push_senses(lua_State* lua, const Senses& senses) {
  if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &senses_key) != LUA_TTABLE) {
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &senses_key);
  }
  set_integer(lua, "tick", senses.tick.count());
  set_integer(lua, "tapes", senses.tapes);
  set_me(lua, senses);
  set_list(lua, "players", senses.players, [&](const Prey& prey) {
    set_integer(lua, "id", static_cast<lua_Integer>(prey.id));
    set_number(lua, "yaw", prey.yaw);
    set_flag(lua, "light", prey.light);
  });
  set_list(lua, "noises", senses.noises, [&](const Noise& noise) {
    lua_pushstring(lua, noise.kind.c_str());
    lua_setfield(lua, -2, "kind");
    set_integer(lua, "tick", noise.tick.count());
  });
  set_list(lua, "haunts", senses.haunts,
           [&](const Haunt& haunt) { set_flag(lua, "allowed", haunt.allowed); });
  set_list(lua, "cells", senses.cells, [](glm::vec3 /*centre*/) {});
  set_hint(lua, senses.hint);
}

}  // namespace nightshift::ai
