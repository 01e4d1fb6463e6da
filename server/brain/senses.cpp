#include "server/brain/senses.hpp"

#include <lua.hpp>

#include "server/sim/stalking.hpp"

namespace nightshift {
namespace {

// The address of this is the registry's key for the senses.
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
void push_item(lua_State* lua, lua_Integer index) {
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

void set_me(lua_State* lua, const Grinny& grinny) {
  luaL_getsubtable(lua, -1, "me");
  set_point(lua, grinny.body.position);
  set_number(lua, "yaw", grinny.body.yaw);
  set_flag(lua, "seen", grinny.seen);
  lua_pop(lua, 1);
}

void set_players(lua_State* lua, const Players& players) {
  luaL_getsubtable(lua, -1, "players");
  lua_Integer count = 0;
  for (const Seat seat : all_seats) {
    const Player& player = players[index_of(seat)];
    if (player.fate != Fate::alive) continue;
    push_item(lua, ++count);
    set_integer(lua, "id", static_cast<lua_Integer>(player_entity(seat)));
    set_point(lua, player.body.position);
    set_number(lua, "yaw", player.body.yaw);
    set_flag(lua, "light", player.flashlight.shining);
    lua_pop(lua, 1);
  }
  end_list(lua, count);
}

void set_haunts(lua_State* lua, const Rules& rules, const State& state) {
  luaL_getsubtable(lua, -1, "haunts");
  lua_Integer count = 0;
  for (const glm::vec3 haunt : rules.places.haunts) {
    const bool allowed =
        may_teleport(rules, state.grinny, state.players, HauntId(count), state.tick);
    push_item(lua, ++count);
    set_point(lua, haunt);
    set_flag(lua, "allowed", allowed);
    lua_pop(lua, 1);
  }
  end_list(lua, count);
}

}  // namespace

void push_senses(lua_State* lua, const Rules& rules, const State& state) {
  if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &senses_key) != LUA_TTABLE) {
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &senses_key);
  }
  set_integer(lua, "tick", state.tick.count());
  set_integer(lua, "tapes", static_cast<lua_Integer>(state.progress.collected.count()));
  set_me(lua, state.grinny);
  set_players(lua, state.players);
  set_haunts(lua, rules, state);
}

}  // namespace nightshift
