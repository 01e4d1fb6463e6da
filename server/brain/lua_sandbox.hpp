// A Lua state with no way out, and with budgets for memory and instructions.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "shared/world/random.hpp"

struct lua_State;

namespace nightshift {

inline constexpr std::size_t script_memory_budget = std::size_t{1} << 20U;
inline constexpr std::size_t longest_script_string = 4096;
inline constexpr int script_instruction_budget = 100'000;  // for each call
// A single instruction can be made to copy a great deal. This stops a call that is full of those,
// and is fifty times what the instruction budget takes otherwise.
inline constexpr std::chrono::milliseconds script_cpu_budget{50};

class LuaSandbox {
 public:
  // `random` is behind math.random.
  explicit LuaSandbox(Random random);
  LuaSandbox(const LuaSandbox&) = delete;
  LuaSandbox& operator=(const LuaSandbox&) = delete;
  ~LuaSandbox();

  // Runs `work` with a fresh instruction budget. Every use of the Lua API belongs in here, since
  // most can raise an error. Returns the error, if there is one, with its file and line.
  std::optional<std::string> run(const std::function<void(lua_State*)>& work);

  struct Spending {
    std::size_t memory = 0;
    int instructions = 0;
    std::chrono::nanoseconds cpu_at_start{0};
  };

 private:
  Spending spending_;
  Random random_;
  lua_State* lua_;
};

}  // namespace nightshift
