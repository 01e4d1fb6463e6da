// A Lua state with budgets for memory and instructions, which a script cannot get round.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "server/ai/lua/heap.hpp"

struct lua_Debug;  // NOLINT(readability-identifier-naming): the name is Lua's

namespace nightshift::ai {

inline constexpr std::int64_t script_instruction_budget = 100'000;  // for each call
// Lua does not report what an instruction did, and a script can contrive slow ones: by looking up
// keys that all collide, for example. This stops it, at about 100 times the budget's usual time.
inline constexpr std::chrono::milliseconds script_cpu_backstop{100};

// Lua shortens a long file name in its messages, so all code is loaded under this one.
inline constexpr std::string_view chunk_name = "script";

// A line of a script, and something to say about it.
struct Remark {
  int line = 0;  // 0 if none is to blame
  std::string text;
};

// The line of the script that this thread is running, or at which it died; 0 if there is none.
int current_line(lua_State* lua);

// The error at the top of a thread's stack.
Remark read_error(lua_State* lua);

class LuaSandbox {
 public:
  // It starts with no globals.
  LuaSandbox();
  LuaSandbox(const LuaSandbox&) = delete;
  LuaSandbox& operator=(const LuaSandbox&) = delete;
  ~LuaSandbox();

  static LuaSandbox& of(lua_State* lua);

  // Runs `work` with a fresh instruction budget. Every use of the Lua API belongs in here, since
  // most can raise an error. Returns the error, after which nothing more may be run.
  std::optional<Remark> run(const std::function<void(lua_State*)>& work);

  // The line from which the function that `work` last called has returned.
  int return_line() const { return return_line_; }

  // The rest is for C functions, which the instruction hook cannot see into.

  // Raises an error if a budget has run out, now or earlier. It may collect garbage.
  void spend(lua_State* lua, std::int64_t instructions) {
    spent_ += instructions;
    if (spent_ >= next_review_) review(lua);
  }
  // To be called on catching an error of `failed`. Raises it again if it was a budget's end.
  void caught(lua_State* lua, lua_State* failed);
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
  // Work runs on a thread of its own, since an error leaves a thread's stack there to be read.
  lua_State* worker_ = nullptr;
  std::int64_t spent_ = 0;
  std::int64_t next_review_ = 0;
  std::int64_t next_clock_reading_ = 0;
  std::optional<std::chrono::nanoseconds> deadline_;
  std::size_t next_collection_;
  int return_line_ = 0;
  std::optional<Remark> end_;  // why it was stopped
};

inline void spend(lua_State* lua, std::int64_t instructions) {
  LuaSandbox::of(lua).spend(lua, instructions);
}

}  // namespace nightshift::ai
