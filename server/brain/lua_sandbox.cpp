#include "server/brain/lua_sandbox.hpp"

#include <cstdlib>
#include <ctime>
#include <lua.hpp>
#include <new>

#include "server/brain/lua_library.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {
namespace {

// The hook runs once in this many instructions, so a short call never pays for it.
constexpr int hook_period = 500;
constexpr std::size_t string_header_bytes = 25;

std::chrono::nanoseconds thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

void* allocate(void* spending, void* block, std::size_t old_size, std::size_t new_size) {
  std::size_t& used = static_cast<LuaSandbox::Spending*>(spending)->memory;
  // For a new block, Lua passes the kind of object in place of the old size.
  const std::size_t others = used - (block == nullptr ? 0 : old_size);
  if (new_size == 0) {
    std::free(block);
    used = others;
    return nullptr;
  }
  const bool is_string = block == nullptr && old_size == LUA_TSTRING;
  if (is_string && new_size > longest_script_string + string_header_bytes) return nullptr;
  if (new_size > script_memory_budget - others) return nullptr;
  void* resized = std::realloc(block, new_size);
  if (resized != nullptr) used = others + new_size;
  return resized;
}

void stop_runaway(lua_State* lua, lua_Debug* place) {
  void* owner = nullptr;
  lua_getallocf(lua, &owner);
  LuaSandbox::Spending& spending = *static_cast<LuaSandbox::Spending*>(owner);
  if (spending.instructions == 0) spending.cpu_at_start = thread_cpu_time();
  spending.instructions += hook_period;
  const bool too_many = spending.instructions >= script_instruction_budget;
  if (!too_many && thread_cpu_time() - spending.cpu_at_start < script_cpu_budget) return;

  lua_getinfo(lua, "Sl", place);
  lua_pushfstring(
      lua, "%s:%d: the limit is %d %s in one call", place->short_src, place->currentline,
      too_many ? script_instruction_budget : static_cast<int>(script_cpu_budget.count()),
      too_many ? "instructions" : "ms");
  lua_error(lua);
}

int run_work(lua_State* lua) {
  const auto& work = *static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(lua, 1));
  lua_settop(lua, 0);
  work(lua);
  return 0;
}

}  // namespace

LuaSandbox::LuaSandbox(Random random) : random_(random), lua_(lua_newstate(allocate, &spending_)) {
  if (lua_ == nullptr) throw std::bad_alloc();
  if (run([this](lua_State* lua) { open_script_library(lua, random_); })) {
    lua_close(lua_);
    throw std::bad_alloc();
  }
}

LuaSandbox::~LuaSandbox() { lua_close(lua_); }

std::optional<std::string> LuaSandbox::run(const std::function<void(lua_State*)>& work) {
  spending_.instructions = 0;
  lua_sethook(lua_, stop_runaway, LUA_MASKCOUNT, hook_period);
  lua_pushcfunction(lua_, run_work);
  lua_pushlightuserdata(lua_, const_cast<void*>(static_cast<const void*>(&work)));
  const int status = lua_pcall(lua_, 1, 0, 0);
  if (status == LUA_OK) return std::nullopt;

  std::string error = "the script raised an error that is not text";
  if (status == LUA_ERRMEM) {
    error = "the limit is " + std::to_string(script_memory_budget / 1024) + " KiB of memory, and " +
            std::to_string(longest_script_string) + " bytes in a string";
  } else if (lua_type(lua_, -1) == LUA_TSTRING) {
    error = plain_text(lua_tostring(lua_, -1));
  }
  lua_settop(lua_, 0);
  return error;
}

}  // namespace nightshift
