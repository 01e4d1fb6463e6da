// The script library's searches of strings. Each pays for the work first, and then calls Lua's.
#include <algorithm>

#include "server/ai/lua/functions.hpp"
#include "server/ai/lua/pattern_meter.hpp"

namespace nightshift::ai::library {
namespace {

// This many byte comparisons cost as much as one instruction.
constexpr std::size_t bytes_compared = 256;

// Where the search starts, from 0, given the optional argument that counts from 1 or from the end.
std::size_t search_start(lua_State* lua, std::size_t size) {
  const lua_Integer given = luaL_optinteger(lua, 3, 1);
  if (given > 0) return static_cast<std::size_t>(given - 1);
  const auto length = static_cast<lua_Integer>(size);
  return given == 0 || given < -length ? 0 : static_cast<std::size_t>(length + given);
}

// Pays for finding up to `count` matches of the second argument in the first, and returns how many
// there are. `anchors` is whether a leading ^ is special.
std::int64_t pay_for_matches(lua_State* lua, std::size_t at, lua_Integer count, bool anchors) {
  const std::string_view text = text_at(lua, 1);
  const std::string_view pattern = text_at(lua, 2);
  const bool anchored = anchors && pattern.starts_with('^');
  PatternMeter meter(lua, text, pattern.substr(anchored ? 1 : 0));
  std::int64_t found = 0;
  // A match may not end where the last did.
  for (std::optional<std::size_t> last; at <= text.size() && found < count;) {
    spend(lua, 1);
    if (const auto end = meter.match_at(at); end && end != last) {
      last = at = *end;
      ++found;
    } else {
      ++at;
    }
    if (anchored) break;
  }
  return found;
}

std::size_t size_at(lua_State* lua, int index) { return text_at(lua, index).size(); }

}  // namespace

int find(lua_State* lua) {
  static const lua_CFunction stock = stock_function(LUA_STRLIBNAME, "find");
  const std::string_view sought = text_at(lua, 2);
  if (lua_toboolean(lua, 4) != 0 || sought.find_first_of("^$*+?.([%-") == std::string_view::npos) {
    // At worst the search tries every position in the text, and starting a try costs as much as
    // comparing 64 bytes.
    spend(lua, static_cast<std::int64_t>((size_at(lua, 1) + 16) * (sought.size() + 64) /
                                         bytes_compared));
  } else {
    pay_for_matches(lua, search_start(lua, size_at(lua, 1)), 1, true);
  }
  return stock(lua);
}

int match(lua_State* lua) {
  static const lua_CFunction stock = stock_function(LUA_STRLIBNAME, "match");
  pay_for_matches(lua, search_start(lua, size_at(lua, 1)), 1, true);
  return stock(lua);
}

// All the matches are paid for at once.
int gmatch(lua_State* lua) {
  static const lua_CFunction stock = stock_function(LUA_STRLIBNAME, "gmatch");
  pay_for_matches(lua, search_start(lua, size_at(lua, 1)), LUA_MAXINTEGER, false);
  stock(lua);
  const lua_CFunction next_match = [](lua_State* inner) {
    if (lua_isnil(inner, lua_upvalueindex(1))) return 0;
    lua_settop(inner, 0);
    lua_pushvalue(inner, lua_upvalueindex(1));
    // A search that finds nothing, or fails, could be repeated without end. So the iterator is put
    // back only after a match.
    lua_pushnil(inner);
    lua_replace(inner, lua_upvalueindex(1));
    lua_pushvalue(inner, 1);
    lua_call(inner, 0, LUA_MULTRET);
    if (lua_gettop(inner) > 1) lua_copy(inner, 1, lua_upvalueindex(1));
    return lua_gettop(inner) - 1;
  };
  lua_pushcclosure(lua, next_match, 1);
  return 1;
}

int gsub(lua_State* lua) {
  static const lua_CFunction stock = stock_function(LUA_STRLIBNAME, "gsub");
  const std::int64_t found = pay_for_matches(lua, 0, luaL_optinteger(lua, 4, LUA_MAXINTEGER), true);
  const std::size_t replacement = lua_type(lua, 3) == LUA_TSTRING ? size_at(lua, 3) : 0;
  spend(lua, found * static_cast<std::int64_t>(4 + replacement / 2));
  return stock(lua);
}

}  // namespace nightshift::ai::library
