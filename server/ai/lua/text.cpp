// The script library's string and print functions. They reveal no memory addresses.
#include <algorithm>
#include <string>

#include "server/ai/lua/functions.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::ai::library {
namespace {

// The cost, in instructions, of converting one value to text.
constexpr int conversion_cost = 20;
// Tables that are nested deeper are printed as {...}.
constexpr int deepest_printed_table = 3;
// A line with a table in it may be this long, which is enough for the senses.
constexpr std::size_t max_table_line_bytes = 4000;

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

bool has_own_text(lua_State* lua, int index) {
  if (luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL) return false;
  lua_pop(lua, 1);
  return true;
}

void append_table(lua_State* lua, int table, int depth, std::string& text);

// Appends the value at the top of the stack as Lua's source would give it, and pops the value.
void append_item(lua_State* lua, int depth, std::string& text) {
  const int index = lua_gettop(lua);
  if (lua_istable(lua, index) && !has_own_text(lua, index)) {
    append_table(lua, index, depth, text);
  } else {
    const char* quote = lua_type(lua, index) == LUA_TSTRING ? "\"" : "";
    convert(lua, index);
    text.append(quote).append(text_at(lua, index)).append(quote);
  }
  lua_pop(lua, 1);
}

// Appends the key at the top of the stack and an equals sign, and pops the key.
void append_key(lua_State* lua, std::string& text) {
  if (lua_type(lua, -1) == LUA_TSTRING && lua_rawlen(lua, -1) > 0 &&
      std::ranges::all_of(text_at(lua, -1), is_name_letter)) {
    text.append(text_at(lua, -1));
    lua_pop(lua, 1);
  } else {
    text += '[';
    append_item(lua, deepest_printed_table, text);
    text += ']';
  }
  text += " = ";
}

// It stops once the line is full.
void append_table(lua_State* lua, int table, int depth, std::string& text) {
  if (depth == deepest_printed_table) {
    text += "{...}";
    return;
  }
  luaL_checkstack(lua, LUA_MINSTACK, nullptr);
  push_keys(lua, table, max_table_line_bytes / 3);
  text += '{';
  for (lua_Integer place = 1; text.size() <= max_table_line_bytes; ++place) {
    if (lua_rawgeti(lua, -1, place) == LUA_TNIL) {
      lua_pop(lua, 1);
      break;
    }
    if (place > 1) text += ", ";
    if (lua_isinteger(lua, -1) == 0 || lua_tointeger(lua, -1) != place) {
      lua_pushvalue(lua, -1);
      append_key(lua, text);
    }
    lua_rawget(lua, table);
    append_item(lua, depth + 1, text);
  }
  lua_pop(lua, 1);
  text += '}';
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
  LibraryHost& host = host_of(lua);
  std::string text;
  std::size_t limit = max_printed_line_bytes;
  for (int index = 1; index <= lua_gettop(lua); ++index) {
    if (index > 1) text += ' ';
    if (host.script.api >= 2 && lua_istable(lua, index) && !has_own_text(lua, index)) {
      limit = max_table_line_bytes;
      if (text.size() <= limit) append_table(lua, index, 0, text);
    } else {
      convert(lua, index);
      if (text.size() <= limit) text.append(text_at(lua, index));
    }
  }
  if (host.lines_printed > max_printed_lines) return 0;
  if (host.lines_printed++ == max_printed_lines)
    text = "the limit is " + std::to_string(max_printed_lines) + " printed lines in a game";
  const char* cut = host.script.api >= 2 && text.size() > limit ? "..." : "";
  host.printed.push_back({current_place(lua), plain_text(text, limit) + cut});
  return 0;
}

}  // namespace nightshift::ai::library
