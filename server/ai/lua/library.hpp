// The globals that a script is given. See docs/scripting.md.
#pragma once

#include <vector>

#include "server/ai/lua/sandbox.hpp"
#include "shared/world/random.hpp"

namespace nightshift::ai {

inline constexpr std::size_t max_printed_lines = 1000;
inline constexpr std::size_t max_printed_line_bytes = 200;

// What the script library needs from the game. The host must outlive the Lua state.
struct LibraryHost {
  Random random;                // behind math.random
  std::vector<Remark> printed;  // printed lines that have not been collected
  std::size_t lines_printed = 0;
};

void open_script_library(lua_State* lua, LibraryHost& host);

// If `error` comes from using a part of Lua's library that scripts are not given, returns it with
// an explanation added.
std::string explain_missing_name(const std::string& error);

}  // namespace nightshift::ai
