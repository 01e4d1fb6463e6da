// The script library's `require`, which runs the files that were compiled with the script.
#include <fmt/core.h>

#include <algorithm>

#include "server/ai/lua/answers.hpp"
#include "server/ai/lua/functions.hpp"
#include "server/ai/lua/tables.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::ai {
namespace {

// This constant's address is the Lua registry key for what each module returned. It is also the
// value of a module that is still loading.
constexpr char modules_key = 0;

std::string why_it_is_missing(std::string_view name) {
  const std::string shown = plain_text(name, max_module_name_bytes);
  const std::optional<std::string> file = module_file(name);
  if (!file) {
    return fmt::format(
        "cannot require '{}': a name is up to {} letters, digits, _ and -, with a dot after each "
        "folder",
        shown, max_module_name_bytes);
  }
  if (name.ends_with(".lua")) return fmt::format("cannot require '{}': leave out .lua", shown);
  return fmt::format(
      "cannot require '{}': {} must be beside the script, and the name written out in quotes",
      shown, *file);
}

}  // namespace

std::optional<std::string> module_file(std::string_view name) {
  std::string path(name);
  std::ranges::replace(path, '.', '/');
  const auto is_allowed = [](char letter) {
    return is_name_letter(letter) || letter == '-' || letter == '/';
  };
  if (name.size() > max_module_name_bytes || !std::ranges::all_of(path, is_allowed) ||
      ('/' + path + '/').find("//") != std::string::npos) {
    return std::nullopt;
  }
  return path + ".lua";
}

void run_script_file(lua_State* lua, const ScriptFile& file) {
  const std::string& code = file.bytecode;
  if (luaL_loadbufferx(lua, code.data(), code.size(), nullptr, "b") != LUA_OK) lua_error(lua);
  lua_call(lua, 0, 1);
}

int library::require(lua_State* lua) {
  const std::string_view name = text_at(lua, 1);
  const std::vector<ScriptFile>& files = host_of(lua).script.files;
  const auto file = std::ranges::find(files.begin() + 1, files.end(), name, &ScriptFile::module);
  if (file == files.end()) refuse(lua, why_it_is_missing(name));

  const char* key = file->module.c_str();
  push_kept_table(lua, &modules_key);
  if (lua_getfield(lua, -1, key) == LUA_TLIGHTUSERDATA)
    refuse(lua, fmt::format("cannot require '{}': it requires itself, or failed before", name));
  if (!lua_isnil(lua, -1)) return 1;
  lua_pop(lua, 1);
  lua_pushlightuserdata(lua, const_cast<char*>(&modules_key));
  lua_setfield(lua, -2, key);
  run_script_file(lua, *file);
  if (lua_isnil(lua, -1)) {
    lua_pop(lua, 1);
    lua_pushboolean(lua, 1);
  }
  lua_pushvalue(lua, -1);
  lua_setfield(lua, -3, key);
  return 1;
}

}  // namespace nightshift::ai
