// The globals that a script is given. See docs/scripting.md.
#pragma once

#include <vector>

#include "server/ai/lua/sandbox.hpp"
#include "shared/world/random.hpp"

namespace nightshift::ai {

inline constexpr std::size_t max_printed_lines = 1000;
inline constexpr std::size_t max_printed_line_bytes = 200;

// What the library needs of the game. It must outlive the Lua state.
struct LibraryHost {
  Random random;                // behind math.random
  std::vector<Remark> printed;  // until someone takes them
  std::size_t lines_printed = 0;
};

void open_script_library(lua_State* lua, LibraryHost& host);

// If the error comes of using a part of Lua's library that scripts are not given, it then says so.
std::string explain_missing_name(const std::string& error);

}  // namespace nightshift::ai
