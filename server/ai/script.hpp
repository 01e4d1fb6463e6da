// Runs one of Grinny's Lua scripts: senses in, a plan out. See docs/scripting.md.
#pragma once

#include <stdexcept>

#include "server/ai/lua/library.hpp"
#include "shared/text/text_file.hpp"
#include "shared/world/mind.hpp"

namespace nightshift::ai {

// Raise this version with any addition to the senses, the plan or the library. Nothing is ever
// removed from the API.
inline constexpr int script_api_version = 1;

// The message starts with the script's file name and, if a line is to blame, the line number.
class ScriptError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A script's bytecode, which many games can share.
struct CompiledScript {
  std::string name;
  std::string bytecode;
};

// Compiles a script and tries loading it. Throws BadInput.
CompiledScript compile_script(const TextFile& source);

// One game's instance of a script. Loading and thinking throw ScriptError, after which the instance
// cannot be used.
class Script {
 public:
  Script(const CompiledScript& compiled, std::uint64_t seed);

  // Reuses the memory of `plan`.
  void think(const Senses& senses, Plan& plan);

  // What the script has printed since the last call. Each line starts with its file and line
  // number.
  std::vector<std::string> take_printed();

 private:
  void run(const std::function<void(lua_State*)>& work);

  std::string name_;
  LibraryHost host_;
  LuaSandbox sandbox_;
};

}  // namespace nightshift::ai
