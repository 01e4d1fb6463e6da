#include "server/brain/script.hpp"

#include <lua.hpp>

#include "server/brain/lua/plan.hpp"
#include "server/brain/lua/senses.hpp"
#include "shared/text/bad_input.hpp"

namespace nightshift {
namespace {

constexpr std::uint64_t script_random_stream = 1;

// The address of this is the registry's key for the script's `think`.
constexpr char think_key = 0;

std::string in_file(const std::string& file, const Remark& remark) {
  return file + (remark.line > 0 ? ":" + std::to_string(remark.line) : "") + ": " + remark.text;
}

// Gives Lua's parser one line at a time, because it does not say where it ran out of room.
struct LineReader {
  std::string_view unread;
  int line = 0;

  static const char* read(lua_State* /*lua*/, void* reader, std::size_t* size) {
    LineReader& self = *static_cast<LineReader*>(reader);
    const char* start = self.unread.data();
    *size = std::min(self.unread.find('\n'), self.unread.size() - 1) + 1;
    self.unread.remove_prefix(*size);
    if (*size > 0) ++self.line;
    return start;
  }
};

int append_bytecode(lua_State* /*lua*/, const void* bytes, std::size_t size, void* bytecode) {
  static_cast<std::string*>(bytecode)->append(static_cast<const char*>(bytes), size);
  return 0;
}

// Of the table at the top of the stack.
void check_api_version(lua_State* lua) {
  if (lua_getfield(lua, -1, "api") != LUA_TNIL) {
    const lua_Integer needed = lua_type(lua, -1) == LUA_TNUMBER ? lua_tointeger(lua, -1) : 0;
    if (needed < 1) luaL_error(lua, "api must be a whole number, such as %d", script_api_version);
    if (needed > script_api_version) {
      luaL_error(lua, "this script needs version %I of the API, and this program has version %d",
                 needed, script_api_version);
    }
  }
  lua_pop(lua, 1);
}

}  // namespace

CompiledScript compile_script(const TextFile& source) {
  CompiledScript compiled{.name = source.name};
  LineReader reader{source.text};
  std::optional<Remark> error = LuaSandbox().run([&](lua_State* lua) {
    const std::string name = "=" + std::string(chunk_name);
    // Only text is accepted from users: Lua does not check bytecode.
    if (lua_load(lua, LineReader::read, &reader, name.c_str(), "t") != LUA_OK) lua_error(lua);
    lua_dump(lua, append_bytecode, &compiled.bytecode, 0);
  });
  if (error) {
    if (error->line == 0) error->line = reader.line;
    if (error->text == "C stack overflow")
      error->text = "the limit for nesting is about 200 levels";
    throw BadInput(in_file(source.name, *error));
  }
  try {
    const Script trial(compiled, 0);
  } catch (const ScriptError& failure) {
    throw BadInput(failure.what());
  }
  return compiled;
}

Script::Script(const CompiledScript& compiled, std::uint64_t seed)
    : name_(compiled.name), host_{random_stream(seed, script_random_stream)} {
  run([&](lua_State* lua) {
    open_script_library(lua, host_);
    const std::string& code = compiled.bytecode;
    if (luaL_loadbufferx(lua, code.data(), code.size(), nullptr, "b") != LUA_OK) lua_error(lua);
    lua_call(lua, 0, 1);
    if (lua_istable(lua, -1)) check_api_version(lua);
    if (!lua_istable(lua, -1) || lua_getfield(lua, -1, "think") != LUA_TFUNCTION)
      luaL_error(lua, "a script must return a table with a think function");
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

std::vector<std::string> Script::take_printed() {
  std::vector<std::string> lines;
  for (const Remark& remark : std::exchange(host_.printed, {}))
    lines.push_back(in_file(name_, remark));
  return lines;
}

void Script::run(const std::function<void(lua_State*)>& work) {
  std::optional<Remark> error = sandbox_.run(work);
  if (!error) return;
  // With no Lua code running, the fault is in what was returned.
  if (error->line == 0) error->line = sandbox_.return_line();
  throw ScriptError(in_file(name_, *error));
}

}  // namespace nightshift
