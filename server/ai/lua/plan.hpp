// Reads the plan that a script returns. See docs/scripting.md.
#pragma once

#include "shared/world/mind.hpp"

struct lua_State;

namespace nightshift::ai {

// From the top of the stack. Raises a Lua error, which names no line, if it is wrong.
void read_plan(lua_State* lua, const Senses& senses, Plan& plan);

}  // namespace nightshift::ai
