// A Lua state with no way out, and with budgets for memory and instructions.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "shared/world/random.hpp"

struct lua_State;

namespace nightshift {

inline constexpr std::size_t script_memory_budget = std::size_t{1} << 20U;
inline constexpr int script_instruction_budget = 100'000;  // for each call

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

 private:
  std::size_t memory_used_ = 0;
  Random random_;
  lua_State* lua_;
};

}  // namespace nightshift
