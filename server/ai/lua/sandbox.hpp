// A Lua state with budgets for memory and instructions, which a script cannot get round.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "server/ai/lua/heap.hpp"
#include "server/ai/lua/traceback.hpp"

struct lua_Debug;  // NOLINT(readability-identifier-naming): the name is Lua's

namespace nightshift::ai {

inline constexpr std::int64_t script_instruction_budget = 100'000;  // for each call
// A limit on CPU time. Lua does not report how much work an instruction did, and a script can
// contrive slow instructions, for example by looking up keys that all collide. This limit stops
// such a script at about 100 times the time that the instruction budget usually takes.
inline constexpr std::chrono::milliseconds script_cpu_backstop{100};

class LuaSandbox {
 public:
  // The new state has no globals.
  LuaSandbox();
  LuaSandbox(const LuaSandbox&) = delete;
  LuaSandbox& operator=(const LuaSandbox&) = delete;
  ~LuaSandbox();

  static LuaSandbox& of(lua_State* lua);

  // Runs `work` with a fresh instruction budget. Every use of the Lua API must be inside `work`,
  // since most API calls can raise an error. Returns the error, if any; after an error nothing more
  // may be run.
  std::optional<Remark> run(const std::function<void(lua_State*)>& work);

  // The script line at which the last function called by `work` returned.
  const Place& return_place() const { return return_place_; }

  // The rest is for C functions, which the instruction hook cannot see into.

  // Raises an error if a budget has run out, now or earlier. It may collect garbage.
  void spend(lua_State* lua, std::int64_t instructions) {
    spent_ += instructions;
    if (spent_ >= next_review_) review(lua);
  }
  // Call this after catching an error from the thread `failed`. Raises the error again if its cause
  // was an exhausted budget.
  void caught(lua_State* lua, lua_State* failed);
  // Call this before raising a coroutine's error again, to keep the calls within the coroutine.
  void pass_on(Remark error) { passed_on_ = std::move(error); }
  // Pushes a new coroutine.
  lua_State* push_coroutine(lua_State* lua);
  // Raises an error unless the table at `index` is, and stays, fit to be a metatable.
  void admit_metatable(lua_State* lua, int index);

 private:
  static void hook(lua_State* lua, lua_Debug* event);
  void review(lua_State* lua);
  void collect(lua_State* lua);
  void note_refusal(lua_State* lua);
  void stop(lua_State* lua, std::string cause);

  LuaHeap heap_;
  lua_State* main_;
  // Work runs on a separate Lua thread, because an error leaves that thread's stack intact for
  // inspection.
  lua_State* worker_ = nullptr;
  std::int64_t spent_ = 0;
  std::int64_t next_review_ = 0;
  std::int64_t next_clock_reading_ = 0;
  std::optional<std::chrono::nanoseconds> deadline_;
  std::size_t next_collection_;
  Place return_place_;
  Remark passed_on_;
  std::optional<Remark> end_;  // why the script was stopped
};

inline void spend(lua_State* lua, std::int64_t instructions) {
  LuaSandbox::of(lua).spend(lua, instructions);
}

}  // namespace nightshift::ai
