// Table iteration for scripts, in an order that depends only on the keys.
#include <algorithm>
#include <bit>
#include <compare>
#include <limits>
#include <vector>

#include "server/ai/lua/functions.hpp"

namespace nightshift::ai::library {
namespace {

enum class Kind : std::uint8_t { none, number, string, boolean, object };

// A key's place in the order.
struct Rank {
  Kind kind = Kind::none;
  long double number = 0;  // wide enough to hold an integer or a float exactly
  std::string_view text;

  std::partial_ordering operator<=>(const Rank&) const = default;
};

Rank rank_of(lua_State* lua, int index) {
  switch (lua_type(lua, index)) {
    case LUA_TNIL:
      return {};
    case LUA_TNUMBER:
      if (lua_isinteger(lua, index) == 0) return {Kind::number, lua_tonumber(lua, index)};
      return {Kind::number, static_cast<long double>(lua_tointeger(lua, index))};
    case LUA_TSTRING:
      return {.kind = Kind::string, .text = text_at(lua, index)};
    case LUA_TBOOLEAN:
      return {Kind::boolean, static_cast<long double>(lua_toboolean(lua, index))};
    default:
      return {Kind::object, static_cast<long double>(serial_number(lua, index))};
  }
}

// The iterator. Its upvalues are the table, the table's keys, and the number of keys visited.
int next_pair(lua_State* lua) {
  lua_Integer done = lua_tointeger(lua, lua_upvalueindex(3));
  while (lua_rawgeti(lua, lua_upvalueindex(2), ++done) != LUA_TNIL) {
    spend(lua, 1);
    lua_pushinteger(lua, done);
    lua_replace(lua, lua_upvalueindex(3));
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 2;
    lua_pop(lua, 2);
  }
  return 1;
}

}  // namespace

void push_keys(lua_State* lua, int table, std::size_t most) {
  std::vector<std::pair<Rank, lua_Integer>> ranks;
  lua_newtable(lua);
  for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
    lua_copy(lua, -2, -1);
    ranks.emplace_back(rank_of(lua, -1), std::ssize(ranks) + 1);
    lua_rawseti(lua, -3, std::ssize(ranks));
  }
  const std::size_t kept = std::min(ranks.size(), most);
  spend(lua, static_cast<std::int64_t>(ranks.size() * std::bit_width(kept)));
  std::ranges::partial_sort(ranks, ranks.begin() + static_cast<std::ptrdiff_t>(kept),
                            [](const auto& a, const auto& b) { return a.first < b.first; });
  ranks.resize(kept);

  lua_createtable(lua, static_cast<int>(ranks.size()), 0);
  lua_Integer count = 0;
  for (const auto& [rank, found_at] : ranks) {
    lua_rawgeti(lua, -2, found_at);
    lua_rawseti(lua, -2, ++count);
  }
  lua_remove(lua, -2);
}

int next(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  constexpr int found = 3;
  lua_settop(lua, 2);
  lua_pushnil(lua);
  const Rank after = rank_of(lua, 2);
  Rank least{Kind::object, std::numeric_limits<long double>::infinity()};
  std::int64_t keys = 0;
  for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1), ++keys) {
    if (const Rank rank = rank_of(lua, -2); after < rank && rank < least) {
      least = rank;
      lua_copy(lua, -2, found);
    }
  }
  spend(lua, keys);
  if (lua_isnil(lua, found)) return 1;
  lua_pushvalue(lua, found);
  lua_rawget(lua, 1);
  return 2;
}

int pairs(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 1);
  if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
    lua_insert(lua, 1);
    lua_call(lua, 1, 3);
    return 3;
  }
  lua_pushvalue(lua, 1);
  push_keys(lua, 1, SIZE_MAX);
  lua_pushinteger(lua, 0);
  lua_pushcclosure(lua, next_pair, 3);
  lua_insert(lua, 1);
  return 2;
}

}  // namespace nightshift::ai::library
