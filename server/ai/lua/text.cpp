// The script library's string and print functions. They reveal no memory addresses, and have no
// patterns, which could backtrack.
#include <string>

#include "server/ai/lua/functions.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::ai::library {
namespace {

// The cost, in instructions, of converting one value to text.
constexpr int conversion_cost = 20;
// This many byte comparisons cost as much as one instruction.
constexpr std::size_t bytes_compared = 256;

// Replaces the value at `index` with its text.
void convert(lua_State* lua, int index) {
  spend(lua, conversion_cost);
  const int type = lua_type(lua, index);
  if (luaL_callmeta(lua, index, "__tostring") != 0) {
    if (lua_isstring(lua, -1) == 0) luaL_error(lua, "'__tostring' must return a string");
  } else if (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TTHREAD) {
    lua_pushfstring(lua, "%s: #%I", lua_typename(lua, type),
                    static_cast<lua_Integer>(serial_number(lua, index)));
  } else {
    luaL_tolstring(lua, index, nullptr);
  }
  lua_replace(lua, index);
}

}  // namespace

int tostring(lua_State* lua) {
  luaL_checkany(lua, 1);
  lua_settop(lua, 1);
  convert(lua, 1);
  return 1;
}

int format(lua_State* lua) {
  static const lua_CFunction stock = stock_function(LUA_STRLIBNAME, "format");
  const std::string_view text = text_at(lua, 1);
  int argument = 1;
  for (std::size_t at = text.find('%'); at < text.size(); at = text.find('%', at + 1)) {
    at = text.find_first_not_of("-+ #.0123456789", at + 1);
    if (at == std::string_view::npos) break;
    if (text[at] == '%') continue;
    luaL_argcheck(lua, text[at] != 'p', 1, "%p would show an address");
    if (++argument <= lua_gettop(lua) && text[at] == 's') {
      convert(lua, argument);
    } else {
      spend(lua, conversion_cost);
    }
  }
  return stock(lua);
}

int find(lua_State* lua) {
  static const lua_CFunction stock = stock_function(LUA_STRLIBNAME, "find");
  const std::string_view text = text_at(lua, 1);
  const std::string_view sought = text_at(lua, 2);
  const bool plain =
      lua_toboolean(lua, 4) != 0 || sought.find_first_of("^$*+?.([%-") == std::string_view::npos;
  luaL_argcheck(lua, plain, 2, "there are no patterns; pass true as the fourth argument");
  // At worst the search tries every position in the text, and starting a try costs as much as
  // comparing 64 bytes.
  spend(lua, static_cast<std::int64_t>((text.size() + 16) * (sought.size() + 64) / bytes_compared));
  return stock(lua);
}

int rep(lua_State* lua) {
  const std::string_view piece = text_at(lua, 1);
  const lua_Integer count = luaL_checkinteger(lua, 2);
  const std::string_view separator = lua_isnoneornil(lua, 3) ? "" : text_at(lua, 3);
  std::string text;
  // An overlong string is refused when it is pushed.
  for (lua_Integer done = 0; done < count && text.size() <= longest_script_string; ++done) {
    spend(lua, 1);
    text.append(done == 0 ? "" : separator).append(piece);
  }
  lua_pushlstring(lua, text.data(), text.size());
  return 1;
}

int print(lua_State* lua) {
  std::string text;
  for (int index = 1; index <= lua_gettop(lua); ++index) {
    convert(lua, index);
    if (text.size() < max_printed_line_bytes)
      text.append(index == 1 ? "" : " ").append(text_at(lua, index));
  }
  LibraryHost& host = host_of(lua);
  if (host.lines_printed > max_printed_lines) return 0;
  if (host.lines_printed++ == max_printed_lines)
    text = "the limit is " + std::to_string(max_printed_lines) + " printed lines in a game";
  host.printed.push_back({current_line(lua), plain_text(text, max_printed_line_bytes)});
  return 0;
}

}  // namespace nightshift::ai::library
