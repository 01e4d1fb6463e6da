#include "server/brain/lua_sandbox.hpp"

#include <cstdlib>
#include <lua.hpp>
#include <new>

#include "server/brain/lua_library.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {
namespace {

void* allocate(void* counter, void* block, std::size_t old_size, std::size_t new_size) {
  std::size_t& used = *static_cast<std::size_t*>(counter);
  // For a new block, Lua passes the kind of object in place of the old size.
  const std::size_t others = used - (block == nullptr ? 0 : old_size);
  if (new_size == 0) {
    std::free(block);
    used = others;
    return nullptr;
  }
  if (new_size > script_memory_budget - others) return nullptr;
  void* resized = std::realloc(block, new_size);
  if (resized != nullptr) used = others + new_size;
  return resized;
}

void stop_runaway(lua_State* lua, lua_Debug* place) {
  lua_getinfo(lua, "Sl", place);
  lua_pushfstring(lua, "%s:%d: the limit is %d instructions in one call", place->short_src,
                  place->currentline, script_instruction_budget);
  lua_error(lua);
}

int run_work(lua_State* lua) {
  const auto& work = *static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(lua, 1));
  lua_settop(lua, 0);
  work(lua);
  return 0;
}

}  // namespace

LuaSandbox::LuaSandbox(Random random)
    : random_(random), lua_(lua_newstate(allocate, &memory_used_)) {
  if (lua_ == nullptr) throw std::bad_alloc();
  if (run([this](lua_State* lua) { open_script_library(lua, random_); })) {
    lua_close(lua_);
    throw std::bad_alloc();
  }
}

LuaSandbox::~LuaSandbox() { lua_close(lua_); }

std::optional<std::string> LuaSandbox::run(const std::function<void(lua_State*)>& work) {
  lua_sethook(lua_, stop_runaway, LUA_MASKCOUNT, script_instruction_budget);
  lua_pushcfunction(lua_, run_work);
  lua_pushlightuserdata(lua_, const_cast<void*>(static_cast<const void*>(&work)));
  const int status = lua_pcall(lua_, 1, 0, 0);
  if (status == LUA_OK) return std::nullopt;

  std::string error = "the script raised an error that is not text";
  if (status == LUA_ERRMEM) {
    error = "the limit is " + std::to_string(script_memory_budget / 1024) + " KiB of memory";
  } else if (lua_type(lua_, -1) == LUA_TSTRING) {
    error = plain_text(lua_tostring(lua_, -1));
  }
  lua_settop(lua_, 0);
  return error;
}

}  // namespace nightshift
