// The script library's protected calls, coroutines and metatables, written so that a script cannot
// use them to keep running after its budget is spent.
#include "server/ai/lua/functions.hpp"

namespace nightshift::ai::library {
namespace {

// Resuming is expensive because a yield is a C++ exception.
constexpr int resume_cost = 100;

// Returns false and the error at the top of the stack.
int return_failure(lua_State* lua) {
  lua_pushboolean(lua, 0);
  lua_insert(lua, -2);
  return 2;
}

int finish_pcall(lua_State* lua, int status, lua_KContext /*context*/) {
  if (status == LUA_OK || status == LUA_YIELD) return lua_gettop(lua);
  LuaSandbox::of(lua).caught(lua, lua);
  return return_failure(lua);
}

const char* why_it_cannot_resume(lua_State* coroutine) {
  if (lua_status(coroutine) == LUA_YIELD) return nullptr;
  const bool failed = lua_status(coroutine) != LUA_OK;
  if (lua_Debug frame; !failed && lua_getstack(coroutine, 0, &frame) != 0)
    return "cannot resume a coroutine that is running";
  return failed || lua_gettop(coroutine) == 0 ? "cannot resume dead coroutine" : nullptr;
}

void move_values(lua_State* lua, lua_State* from, lua_State* to, int count) {
  spend(lua, count);
  if (lua_checkstack(to, count + 1) == 0) luaL_error(lua, "too many values for a coroutine");
  lua_xmove(from, to, count);
}

// Replaces the top `count` values with what the coroutine yields or returns. If the coroutine
// fails, returns false and leaves the error on the coroutine's stack. The coroutine is never reset,
// since that would run its __close handlers with the hook switched off.
bool run(lua_State* lua, lua_State* coroutine, int count) {
  spend(lua, resume_cost);
  move_values(lua, lua, coroutine, count);
  const int status = lua_resume(coroutine, lua, count, &count);
  if (status != LUA_OK && status != LUA_YIELD) {
    LuaSandbox::of(lua).caught(lua, coroutine);
    return false;
  }
  move_values(lua, coroutine, lua, count);
  return true;
}

int resume_wrapped(lua_State* lua) {
  lua_State* coroutine = lua_tothread(lua, lua_upvalueindex(1));
  if (const char* cause = why_it_cannot_resume(coroutine)) return luaL_error(lua, "%s", cause);
  if (run(lua, coroutine, lua_gettop(lua))) return lua_gettop(lua);
  if (lua_type(coroutine, -1) == LUA_TSTRING) {
    // A failed assert names no line, and this is the last chance to see where it was.
    const Remark error = read_error(coroutine);
    lua_pushfstring(lua, "%s:%d: %s", error.place.chunk.c_str(), error.place.line,
                    error.text.c_str());
    LuaSandbox::of(lua).pass_on(error);
  } else {
    lua_xmove(coroutine, lua, 1);
  }
  return lua_error(lua);
}

}  // namespace

int pcall(lua_State* lua) {
  luaL_checkany(lua, 1);
  lua_pushboolean(lua, 1);
  lua_insert(lua, 1);
  const int status = lua_pcallk(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0, 0, finish_pcall);
  return finish_pcall(lua, status, 0);
}

int setmetatable(lua_State* lua) {
  static const lua_CFunction stock = stock_function(LUA_GNAME, "setmetatable");
  if (lua_istable(lua, 2)) LuaSandbox::of(lua).admit_metatable(lua, 2);
  return stock(lua);
}

int create(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TFUNCTION);
  lua_State* coroutine = LuaSandbox::of(lua).push_coroutine(lua);
  lua_pushvalue(lua, 1);
  lua_xmove(lua, coroutine, 1);
  return 1;
}

int resume(lua_State* lua) {
  lua_State* coroutine = lua_tothread(lua, 1);
  luaL_argexpected(lua, coroutine != nullptr, 1, "coroutine");
  if (const char* cause = why_it_cannot_resume(coroutine)) {
    lua_pushstring(lua, cause);
    return return_failure(lua);
  }
  if (!run(lua, coroutine, lua_gettop(lua) - 1)) {
    lua_xmove(coroutine, lua, 1);
    return return_failure(lua);
  }
  lua_pushboolean(lua, 1);
  lua_replace(lua, 1);
  return lua_gettop(lua);
}

int wrap(lua_State* lua) {
  create(lua);
  lua_pushcclosure(lua, resume_wrapped, 1);
  return 1;
}

int yield(lua_State* lua) {
  if (lua_isyieldable(lua) == 0) return luaL_error(lua, "there is no coroutine to yield from here");
  return lua_yield(lua, lua_gettop(lua));
}

}  // namespace nightshift::ai::library
