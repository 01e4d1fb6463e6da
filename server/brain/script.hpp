// Runs one of Grinny's Lua scripts: senses in, a plan out. See docs/scripting.md.
#pragma once

#include <stdexcept>

#include "server/brain/lua_sandbox.hpp"
#include "shared/text/text_file.hpp"
#include "shared/world/mind.hpp"

namespace nightshift {

// Its message starts with the script's file and, where one is to blame, the line.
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

// One game's instance of a script. Both functions throw ScriptError.
class Script {
 public:
  Script(const CompiledScript& compiled, std::uint64_t seed);

  // Reuses the memory of `plan`.
  void think(const Senses& senses, Plan& plan);

 private:
  void run(const std::function<void(lua_State*)>& work);

  std::string name_;
  LuaSandbox sandbox_;
};

}  // namespace nightshift
