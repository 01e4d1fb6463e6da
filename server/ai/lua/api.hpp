// Includes Lua's C API. <lua.hpp> is avoided because it forces C linkage, and from Lua 5.4.6
// Debian's C++ build of the library has C++ names. These headers declare whichever linkage the
// library has.
#pragma once

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

#include <memory>

namespace nightshift::ai {

using OwnedState = std::unique_ptr<lua_State, decltype(&lua_close)>;

}  // namespace nightshift::ai
