// The globals that a script is given. See docs/scripting.md.
#pragma once

#include <array>
#include <vector>

#include "server/ai/compiler.hpp"
#include "server/ai/lua/sandbox.hpp"
#include "server/ai/world.hpp"
#include "shared/world/mind.hpp"
#include "shared/world/random.hpp"

namespace nightshift::ai {

inline constexpr std::size_t max_printed_lines = 1000;
inline constexpr std::size_t max_printed_line_bytes = 200;
// Lua cuts a longer name in its messages.
inline constexpr std::size_t max_module_name_bytes = 50;

inline constexpr std::array second_api_globals{"draw", "params", "require", "world"};

// What the script library needs from the game. The host must outlive the Lua state.
struct LibraryHost {
  const CompiledScript& script;
  Random random;  // behind math.random
  const World* world = nullptr;
  bool missed_world = false;  // the script has asked about the world while there was none
  std::vector<Mark> marks;
  std::vector<Remark> printed;  // printed lines that have not been collected
  std::size_t lines_printed = 0;
};

void open_script_library(lua_State* lua, LibraryHost& host);

// Pushes what a file returns.
void run_script_file(lua_State* lua, const ScriptFile& file);

// The path of a module from the script's folder, which it cannot leave; none if the name is not
// valid.
std::optional<std::string> module_file(std::string_view name);

// If `error` comes from using a part of Lua's library that this version of the API lacks, returns
// it with an explanation added.
std::string explain_missing_name(const std::string& error, int api);

}  // namespace nightshift::ai
