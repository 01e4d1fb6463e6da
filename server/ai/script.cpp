#include "server/ai/script.hpp"

#include <algorithm>
#include <charconv>

#include "server/ai/lua/api.hpp"
#include "server/ai/lua/plan.hpp"
#include "server/ai/lua/senses.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::ai {
namespace {

constexpr std::uint64_t script_random_stream = 1;

// This constant's address is the Lua registry key for the script's `think`.
constexpr char think_key = 0;

std::string in_file(const std::string& file, const Remark& remark) {
  return file + (remark.line > 0 ? ":" + std::to_string(remark.line) : "") + ": " + remark.text;
}

// Feeds the source to Lua's parser in small pieces, because the parser reports neither where it ran
// out of memory nor which character a stray byte began. A piece ends at the end of a line, or with
// a character that is not ASCII.
struct SourceReader {
  std::string_view unread;
  int line = 0;
  bool line_ended = true;
  Utf8Character last_wide;

  static const char* read(lua_State* /*lua*/, void* reader, std::size_t* size) {
    SourceReader& self = *static_cast<SourceReader*>(reader);
    const std::string_view rest = self.unread;
    const auto* stop = std::ranges::find_if(
        rest, [](char byte) { return byte == '\n' || static_cast<unsigned char>(byte) > 0x7F; });
    *size = static_cast<std::size_t>(stop - rest.begin());
    if (stop != rest.end()) {
      const Utf8Character character = first_character(rest.substr(*size));
      if (*stop != '\n') self.last_wide = character;
      *size += character.bytes;
    }
    if (*size > 0 && std::exchange(self.line_ended, rest[*size - 1] == '\n')) ++self.line;
    self.unread.remove_prefix(*size);
    return rest.data();
  }
};

// Skips a first line such as "#!/usr/bin/env lua", as the lua program does. The line break is kept.
std::string_view without_first_comment(std::string_view text) {
  return text.starts_with('#') ? text.substr(std::min(text.find('\n'), text.size())) : text;
}

// Lua shows a byte that it cannot use by its number, as in '<\194>'.
bool blames_wide_character(std::string_view error) {
  constexpr std::string_view lead = "near '<\\";
  const std::size_t at = error.rfind(lead);
  int byte = 0;
  if (at != std::string_view::npos) std::from_chars(&error[at + lead.size()], error.end(), byte);
  return byte > 0x7F;
}

int append_bytecode(lua_State* /*lua*/, const void* bytes, std::size_t size, void* bytecode) {
  static_cast<std::string*>(bytecode)->append(static_cast<const char*>(bytes), size);
  return 0;
}

// Checks the API version declared in the table at the top of the stack.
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
  SourceReader reader{without_first_comment(source.text)};
  std::optional<Remark> error = LuaSandbox().run([&](lua_State* lua) {
    const std::string name = "=" + std::string(chunk_name);
    // Only text is accepted from users: Lua does not check bytecode.
    if (lua_load(lua, SourceReader::read, &reader, name.c_str(), "t") != LUA_OK) lua_error(lua);
    lua_dump(lua, append_bytecode, &compiled.bytecode, 0);
  });
  if (error) {
    if (error->line == 0) error->line = reader.line;
    if (error->text == "C stack overflow")
      error->text = "the limit for nesting is about 200 levels";
    if (blames_wide_character(error->text))
      error->text = "unexpected symbol: " + advice_on_character(reader.last_wide);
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
  error->text = explain_missing_name(error->text);
  throw ScriptError(in_file(name_, *error));
}

}  // namespace nightshift::ai
