// The part of Lua's standard library that scripts may use.
#pragma once

#include "shared/world/random.hpp"

struct lua_State;

namespace nightshift {

// Left out is all that reaches outside the script, that can catch the error which ends a budget,
// that loops in C for as long as it is told to, or that differs between processes.
void open_script_library(lua_State* lua, Random& random);

}  // namespace nightshift
