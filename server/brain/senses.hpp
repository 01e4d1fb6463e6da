// What a script is told each time that it thinks. See docs/scripting.md.
#pragma once

#include "server/sim/rules.hpp"

struct lua_State;

namespace nightshift {

// The same tables are refilled on each call, so that thinking makes little garbage.
void push_senses(lua_State* lua, const Rules& rules, const State& state);

}  // namespace nightshift
