// Grinny's senses, as the table that a script is given. See docs/scripting.md.
#pragma once

#include "shared/world/mind.hpp"

struct lua_State;

namespace nightshift::ai {

// The same tables are refilled on each call, so that thinking makes little garbage.
void push_senses(lua_State* lua, const Senses& senses, int api);

}  // namespace nightshift::ai
