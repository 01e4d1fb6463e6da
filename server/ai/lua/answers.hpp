// Reads the values that a script gives back, strictly. A wrong value raises a Lua error that names
// the cause.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "server/ai/lua/api.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::ai {

[[noreturn]] void refuse(lua_State* lua, const std::string& cause);

// These look at the value at the top of the stack.

// Raises "RULE, not VALUE".
void refuse_value(lua_State* lua, const std::string& rule);
// Refuses a table with any other keys. `what` names the table, as in "plan".
void check_keys(lua_State* lua, std::string_view what, std::span<const std::string_view> keys);
// `name` is for errors. A point with no y is at the height `floor`.
glm::vec3 read_point(lua_State* lua, std::string_view name, float floor);
float read_number(lua_State* lua, std::string_view name, int low, int high);
// An index of a list in Lua, converted to count from 0.
std::uint32_t read_index(lua_State* lua, std::string_view name, std::string_view list,
                         std::size_t size);
// The text is valid while the value stays on the stack.
std::string_view read_text(lua_State* lua, std::string_view name);

// Pushes a field of the table at index `table`, and returns whether it was given. A value of false
// counts as absent, so that `condition and value` works.
bool push_given(lua_State* lua, int table, const char* key);

}  // namespace nightshift::ai
