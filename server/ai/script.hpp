// Runs one of Grinny's Lua scripts: senses in, a plan out. See docs/scripting.md.
#pragma once

#include "server/ai/script_host.hpp"

namespace nightshift::ai {

// One game's instance of a script. Loading and thinking throw ScriptError, after which the instance
// cannot be used.
class Script {
 public:
  // `compiled` must outlive the script.
  Script(const CompiledScript& compiled, std::uint64_t seed, const World* world = nullptr);
  Script(CompiledScript&&, std::uint64_t, const World* = nullptr) = delete;

  // Reuses the memory of `plan`.
  void think(const Senses& senses, Plan& plan, const World* world = nullptr);

  // Whether the script also thinks while Grinny is not stalking.
  bool always_thinks() const { return host_.declared_api() >= 2; }

  std::vector<std::string> take_printed() { return host_.take_printed(); }

 private:
  int api_;
  ScriptHost host_;
};

}  // namespace nightshift::ai
