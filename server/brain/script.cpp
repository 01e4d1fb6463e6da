#include "server/brain/script.hpp"

#include <cmath>
#include <lua.hpp>

#include "server/brain/lua_senses.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {
namespace {

constexpr std::uint64_t script_random_stream = 1;

// The address of this is the registry's key for the script's `think`.
constexpr char think_key = 0;

// Lua shortens a long file name in its messages, so every script is called this there, and the
// real name is put back afterwards.
constexpr std::string_view chunk_name = "script";

std::string with_file(const std::string& file, const std::string& error) {
  const bool has_line = error.starts_with(std::string(chunk_name) + ":");
  return has_line ? file + error.substr(chunk_name.size()) : file + ": " + error;
}

void load(lua_State* lua, const std::string& code, const char* format) {
  const std::string name = "=" + std::string(chunk_name);
  if (luaL_loadbufferx(lua, code.data(), code.size(), name.c_str(), format) != LUA_OK)
    lua_error(lua);
}

// A bad result has no line of its own, so it is blamed on the first line of `think`.
void refuse_result(lua_State* lua, const char* cause) {
  lua_Debug function{};
  lua_rawgetp(lua, LUA_REGISTRYINDEX, &think_key);
  lua_getinfo(lua, ">S", &function);
  lua_pushfstring(lua, "%s:%d: %s", function.short_src, function.linedefined, cause);
  lua_error(lua);
}

float read_coordinate(lua_State* lua, const char* name, std::optional<float> absent) {
  const int type = lua_getfield(lua, -1, name);
  const double value = type == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
  lua_pop(lua, 1);
  if (type == LUA_TNIL && absent) return *absent;
  if (!(std::abs(value) <= 1e6)) {
    refuse_result(lua, lua_pushfstring(
                           lua, "walk_to.%s must be a number of up to a million either way", name));
  }
  return static_cast<float>(value);
}

void check_plan_keys(lua_State* lua) {
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
    const std::string_view key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
    if (key == "walk_to" || key == "pace" || key == "teleport" || key == "why") continue;
    // The key is not named, since the order of a table's keys differs between processes.
    refuse_result(lua, "think returned a key other than walk_to, pace, teleport and why");
  }
}

// False counts as nothing, so that `condition and value` works.
bool push_given(lua_State* lua, int table, const char* key) {
  lua_getfield(lua, table, key);
  return lua_toboolean(lua, -1) != 0;
}

void read_plan(lua_State* lua, const Senses& senses, Plan& plan) {
  plan = {};
  if (lua_toboolean(lua, -1) == 0) return;
  if (!lua_istable(lua, -1)) refuse_result(lua, "think must return a table or nil");
  check_plan_keys(lua);

  if (push_given(lua, -1, "walk_to")) {
    if (!lua_istable(lua, -1)) refuse_result(lua, "walk_to must be a table with x and z");
    plan.walk_to = glm::vec3{read_coordinate(lua, "x", std::nullopt),
                             read_coordinate(lua, "y", senses.position.y),
                             read_coordinate(lua, "z", std::nullopt)};
  }
  if (push_given(lua, -2, "teleport")) {
    const lua_Integer number = lua_tointeger(lua, -1);
    if (number < 1 || number > std::ssize(senses.haunts)) {
      refuse_result(lua, "teleport must be an index of senses.haunts");
    }
    plan.teleport = static_cast<std::uint32_t>(number - 1);
  }
  if (push_given(lua, -3, "pace")) {
    const double pace = lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
    if (!(pace >= 0 && pace <= 1)) refuse_result(lua, "pace must be a number from 0 to 1");
    plan.pace = static_cast<float>(pace);
  }
  if (push_given(lua, -4, "why")) {
    if (lua_type(lua, -1) != LUA_TSTRING) refuse_result(lua, "why must be a string");
    plan.why = plain_text(lua_tostring(lua, -1), max_why_bytes);
  }
}

}  // namespace

CompiledScript compile_script(const TextFile& source) {
  CompiledScript compiled{.name = source.name};
  const auto append = [](lua_State*, const void* bytes, std::size_t size, void* bytecode) {
    static_cast<std::string*>(bytecode)->append(static_cast<const char*>(bytes), size);
    return 0;
  };
  // Only text is accepted from users: Lua does not check bytecode.
  const std::optional<std::string> error = LuaSandbox({}).run([&](lua_State* lua) {
    load(lua, source.text, "t");
    lua_dump(lua, append, &compiled.bytecode, 0);
  });
  if (error) throw BadInput(with_file(source.name, *error));
  try {
    const Script trial(compiled, 0);
  } catch (const ScriptError& failure) {
    throw BadInput(failure.what());
  }
  return compiled;
}

Script::Script(const CompiledScript& compiled, std::uint64_t seed)
    : name_(compiled.name), sandbox_(random_stream(seed, script_random_stream)) {
  run([&](lua_State* lua) {
    load(lua, compiled.bytecode, "b");
    lua_call(lua, 0, 1);
    if (!lua_istable(lua, -1) || lua_getfield(lua, -1, "think") != LUA_TFUNCTION) {
      luaL_error(lua, "a script must return a table with a think function");
    }
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &think_key);
  });
}

void Script::think(const Senses& senses, Plan& plan) {
  const auto work = [&](lua_State* lua) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &think_key);
    push_senses(lua, senses);
    lua_call(lua, 1, 1);
    read_plan(lua, senses, plan);
  };
  run(std::cref(work));
}

void Script::run(const std::function<void(lua_State*)>& work) {
  if (const auto error = sandbox_.run(work)) throw ScriptError(with_file(name_, *error));
}

}  // namespace nightshift
