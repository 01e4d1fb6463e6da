#include "server/ai/script_host.hpp"

#include <algorithm>

#include "server/ai/lua/api.hpp"
#include "shared/text/bad_input.hpp"

namespace nightshift::ai {
namespace {

// This constant's address is the Lua registry key for the script's `think`.
constexpr char think_key = 0;

class NeedsWorld : public ScriptError {
 public:
  using ScriptError::ScriptError;
};

// The API version declared in the table at the top of the stack; 0 if there is none.
int read_api_version(lua_State* lua) {
  lua_Integer needed = 0;
  if (lua_getfield(lua, -1, "api") != LUA_TNIL) {
    if (lua_type(lua, -1) == LUA_TNUMBER) needed = lua_tointeger(lua, -1);
    if (needed < 1) luaL_error(lua, "api must be a whole number, such as %d", script_api_version);
    if (needed > script_api_version) {
      luaL_error(lua, "this script needs version %I of the API, and this program has version %d",
                 needed, script_api_version);
    }
  }
  lua_pop(lua, 1);
  return static_cast<int>(needed);
}

}  // namespace

ScriptHost::ScriptHost(const CompiledScript& compiled, Random random, const World* world)
    : library_{compiled, random} {
  run(world, [&](lua_State* lua) {
    open_script_library(lua, library_);
    run_script_file(lua, compiled.files.front());
    if (lua_istable(lua, -1)) declared_api_ = read_api_version(lua);
    if (!lua_istable(lua, -1) || lua_getfield(lua, -1, "think") != LUA_TFUNCTION)
      luaL_error(lua, "a script must return a table with a think function");
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &think_key);
  });
}

bool ScriptHost::defines_later_global() {
  bool found = false;
  run(nullptr, [&](lua_State* lua) {
    found = std::ranges::any_of(
        second_api_globals, [&](const char* name) { return lua_getglobal(lua, name) != LUA_TNIL; });
  });
  return found;
}

std::vector<std::string> ScriptHost::take_printed() {
  std::vector<std::string> lines;
  for (const Remark& remark : std::exchange(library_.printed, {}))
    lines.push_back(describe(remark.place) + ": " + remark.text);
  return lines;
}

void ScriptHost::push_think(lua_State* lua) { lua_rawgetp(lua, LUA_REGISTRYINDEX, &think_key); }

void ScriptHost::call_think(lua_State* lua) { lua_call(lua, 1, 1); }

void ScriptHost::run(const World* world, const std::function<void(lua_State*)>& work) {
  library_.world = world;
  std::optional<Remark> error = sandbox_.run(work);
  if (!error) return;
  // With no Lua code running, the fault is in what was returned.
  if (error->place.line == 0) error->place = sandbox_.return_place();
  std::string message =
      describe(error->place) + ": " + explain_missing_name(error->text, library_.script.api);
  for (const Place& caller : error->callers)
    message += (&caller == &error->callers.front() ? "; called from " : ", ") + describe(caller);
  if (library_.missed_world) throw NeedsWorld(message);
  throw ScriptError(message);
}

std::string ScriptHost::describe(const Place& place) const {
  const CompiledScript& script = library_.script;
  const bool is_main = place.chunk.empty() || place.chunk == main_chunk;
  return (is_main ? script.name() : script.folder() + place.chunk) +
         (place.line > 0 ? ":" + std::to_string(place.line) : "");
}

void try_loading(const CompiledScript& compiled, const World* world) {
  try {
    const ScriptHost trial(compiled, Random(), world);
  } catch (const NeedsWorld&) {  // NOLINT(bugprone-empty-catch): the rest needs a level
  } catch (const ScriptError& failure) {
    throw BadInput(failure.what());
  }
}

}  // namespace nightshift::ai
