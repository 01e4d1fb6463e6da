// Reads the plan that a script returns. See docs/scripting.md.
#pragma once

#include "shared/world/mind.hpp"

struct lua_State;

namespace nightshift::ai {

// Reads the plan at the top of the stack. If the plan is invalid, raises a Lua error that names no
// line.
void read_plan(lua_State* lua, const Senses& senses, Plan& plan);

}  // namespace nightshift::ai
