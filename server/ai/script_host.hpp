// Runs one game's instance of a Lua script in a sandbox. What the script is told, and what it may
// answer, are up to the caller. See docs/scripting.md.
#pragma once

#include <stdexcept>

#include "server/ai/compiler.hpp"
#include "server/ai/lua/library.hpp"

namespace nightshift::ai {

// The message starts with the script's file name and, if a line is to blame, the line number. It
// ends with the lines that led there, if any did.
class ScriptError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Loading and thinking throw ScriptError, after which the instance cannot be used. Each is given
// the `world` that the script may ask about meanwhile.
class ScriptHost {
 public:
  // `compiled` must outlive the host.
  ScriptHost(const CompiledScript& compiled, Random random, const World* world);
  ScriptHost(CompiledScript&&, Random, const World*) = delete;

  // Calls the script's `think` with the value that `push` pushes. `read` finds the answer at the
  // top of the stack, and may raise a Lua error, which is blamed on the line that returned it.
  template <typename Push, typename Read>
  void think(const World* world, Push push, Read read) {
    const auto work = [&](lua_State* lua) {
      push_think(lua);
      push(lua);
      call_think(lua);
      read(lua);
    };
    library_.marks.clear();
    run(world, std::cref(work));
  }

  // The `api` in the table that the script returned; 0 if there is none.
  int declared_api() const { return declared_api_; }
  // Whether the script has set a global that a later API than its own provides.
  bool defines_later_global();

  // What the script drew in its last thought.
  const std::vector<Mark>& marks() const { return library_.marks; }
  // What the script has printed since the last call. Each line starts with its file and line
  // number.
  std::vector<std::string> take_printed();

 private:
  static void push_think(lua_State* lua);
  static void call_think(lua_State* lua);
  void run(const World* world, const std::function<void(lua_State*)>& work);
  std::string describe(const Place& place) const;

  LibraryHost library_;
  LuaSandbox sandbox_;
  int declared_api_ = 0;
};

// Throws BadInput if the script cannot be loaded. With no world, the script is loaded only until it
// asks about one.
void try_loading(const CompiledScript& compiled, const World* world);

}  // namespace nightshift::ai
