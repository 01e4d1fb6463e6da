// The script library's C functions, which library.cpp registers under their Lua names. Each
// replaces a standard Lua function that escapes the budgets or differs between processes, and takes
// the same arguments.
#pragma once

#include <string_view>

#include "server/ai/lua/api.hpp"
#include "server/ai/lua/library.hpp"

namespace nightshift::ai::library {

// library.cpp
LibraryHost& host_of(lua_State* lua);
lua_CFunction stock_function(const char* table, const char* name);

// control.cpp
int pcall(lua_State* lua);
int setmetatable(lua_State* lua);
int create(lua_State* lua);
int resume(lua_State* lua);
int wrap(lua_State* lua);
int yield(lua_State* lua);

// keys.cpp
int next(lua_State* lua);
int pairs(lua_State* lua);
// Pushes a list of the first `most` keys, in order, of the table at the absolute index `table`.
void push_keys(lua_State* lua, int table, std::size_t most);

// lists.cpp
int concat(lua_State* lua);
int insert(lua_State* lua);
int remove(lua_State* lua);
int sort(lua_State* lua);
int unpack(lua_State* lua);

// modules.cpp
int require(lua_State* lua);

// numbers.cpp
int acos(lua_State* lua);
int asin(lua_State* lua);
int atan(lua_State* lua);
int cos(lua_State* lua);
int random(lua_State* lua);
int sin(lua_State* lua);
int tan(lua_State* lua);

// patterns.cpp
int find(lua_State* lua);
int gmatch(lua_State* lua);
int gsub(lua_State* lua);
int match(lua_State* lua);

// points.cpp, whose functions Lua does not have
int distance(lua_State* lua);
int nearest(lua_State* lua);

// text.cpp
int format(lua_State* lua);
int print(lua_State* lua);
int rep(lua_State* lua);
int tostring(lua_State* lua);

// world.cpp, whose functions Lua does not have
int can_see(lua_State* lua);
int can_stand(lua_State* lua);
int furniture(lua_State* lua);
int hideouts(lua_State* lua);
int in_beam(lua_State* lua);
int markers(lua_State* lua);
int path_length(lua_State* lua);
int room_at(lua_State* lua);
int rooms(lua_State* lua);
int rule(lua_State* lua);
int draw_label(lua_State* lua);
int draw_line(lua_State* lua);
int draw_point(lua_State* lua);

// The string at `index`, valid while the value stays on the stack. A number is converted to a
// string.
inline std::string_view text_at(lua_State* lua, int index) {
  std::size_t size = 0;
  const char* bytes = luaL_checklstring(lua, index, &size);
  return {bytes, size};
}

}  // namespace nightshift::ai::library
