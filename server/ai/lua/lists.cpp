// The script library's `table` functions. They charge the budget for each item, because a list can
// claim to have 2^62 items.
#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "server/ai/lua/functions.hpp"

namespace nightshift::ai::library {
namespace {

lua_Integer list_length(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  const lua_Integer length = luaL_len(lua, 1);
  luaL_argcheck(lua, length >= 0 && length < LUA_MAXINTEGER, 1, "its length is out of range");
  return length;
}

void push_item(lua_State* lua, lua_Integer index) {
  spend(lua, 1);
  lua_geti(lua, 1, index);
}

// Calls `visit` with each index, both ends included, even if `last` is the greatest integer.
template <typename Visit>
void for_range(lua_Integer first, lua_Integer last, Visit visit) {
  if (first > last) return;
  for (; first < last; ++first) visit(first);
  visit(last);
}

// A merge sort. The standard library's sort compares in an unspecified order, which a script can
// observe, and is unsafe with an inconsistent comparison.
template <typename Before>
void merge_sort(std::vector<int>& items, Before before) {
  std::vector<int> merged(items.size());
  for (std::size_t width = 1; width < items.size(); width *= 2) {
    for (std::size_t start = 0; start < items.size(); start += 2 * width) {
      const std::size_t middle = std::min(start + width, items.size());
      const std::size_t end = std::min(middle + width, items.size());
      for (std::size_t left = start, right = middle, to = start; to < end; ++to) {
        const bool from_right =
            left == middle || (right < end && before(items[right], items[left]));
        merged[to] = items[from_right ? right++ : left++];
      }
    }
    items.swap(merged);
  }
}

}  // namespace

int concat(lua_State* lua) {
  const lua_Integer length = list_length(lua);
  const std::string_view separator = lua_isnoneornil(lua, 2) ? "" : text_at(lua, 2);
  const lua_Integer last = luaL_optinteger(lua, 4, length);
  std::string text;
  for_range(luaL_optinteger(lua, 3, 1), last, [&](lua_Integer index) {
    push_item(lua, index);
    if (lua_isstring(lua, -1) == 0)
      luaL_error(lua, "item %I of the list is a %s, not text", index, luaL_typename(lua, -1));
    // An overlong string is refused when it is pushed.
    if (text.size() <= longest_script_string)
      text.append(text_at(lua, -1)).append(index == last ? "" : separator);
    lua_pop(lua, 1);
  });
  lua_pushlstring(lua, text.data(), text.size());
  return 1;
}

int insert(lua_State* lua) {
  const lua_Integer end = list_length(lua) + 1;
  const int arguments = lua_gettop(lua);
  if (arguments != 2 && arguments != 3)
    return luaL_error(lua, "wrong number of arguments to 'insert'");
  const lua_Integer position = arguments == 3 ? luaL_checkinteger(lua, 2) : end;
  luaL_argcheck(lua, position >= 1 && position <= end, 2, "position out of bounds");
  for (lua_Integer index = end; index > position; --index) {
    push_item(lua, index - 1);
    lua_seti(lua, 1, index);
  }
  lua_seti(lua, 1, position);
  return 0;
}

int remove(lua_State* lua) {
  const lua_Integer length = list_length(lua);
  lua_Integer index = luaL_optinteger(lua, 2, length);
  luaL_argcheck(lua, index == length || (index >= 1 && index <= length + 1), 2,
                "position out of bounds");
  push_item(lua, index);
  for (; index < length; ++index) {
    push_item(lua, index + 1);
    lua_seti(lua, 1, index);
  }
  lua_pushnil(lua);
  lua_seti(lua, 1, index);
  return 1;
}

int sort(lua_State* lua) {
  const lua_Integer length = list_length(lua);
  const bool custom = !lua_isnoneornil(lua, 2);
  if (custom) luaL_checktype(lua, 2, LUA_TFUNCTION);
  constexpr int copy = 3;
  lua_settop(lua, 2);
  lua_newtable(lua);
  for_range(1, length, [&](lua_Integer index) {
    push_item(lua, index);
    lua_rawseti(lua, copy, index);
  });

  std::vector<int> order(static_cast<std::size_t>(length));
  std::iota(order.begin(), order.end(), 1);
  merge_sort(order, [&](int a, int b) {
    spend(lua, 1);
    lua_pushvalue(lua, 2);
    lua_rawgeti(lua, copy, a);
    lua_rawgeti(lua, copy, b);
    if (custom) lua_call(lua, 2, 1);
    const int before = custom ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_settop(lua, copy);
    return before != 0;
  });

  lua_Integer index = 0;
  for (const int item : order) {
    spend(lua, 1);
    lua_rawgeti(lua, copy, item);
    lua_seti(lua, 1, ++index);
  }
  return 0;
}

int unpack(lua_State* lua) {
  const lua_Integer length = list_length(lua);
  const int arguments = lua_gettop(lua);
  for_range(luaL_optinteger(lua, 2, 1), luaL_optinteger(lua, 3, length), [&](lua_Integer index) {
    luaL_checkstack(lua, 2, nullptr);
    push_item(lua, index);
  });
  return lua_gettop(lua) - arguments;
}

}  // namespace nightshift::ai::library
