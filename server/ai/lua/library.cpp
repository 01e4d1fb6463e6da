#include "server/ai/lua/library.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <numbers>
#include <vector>

#include "server/ai/lua/functions.hpp"

namespace nightshift::ai {
namespace {

// This constant's address is the Lua registry key for the host.
constexpr char host_key = 0;

// Reading this many bytes of a string costs as much as one instruction.
constexpr lua_Unsigned bytes_read = 16;

struct Module {
  const char* name;
  std::vector<luaL_Reg> functions;
  int api = 1;  // the version that added the functions
};

Module module_of(const char* name, std::initializer_list<const char*> stock,
                 std::vector<luaL_Reg> own) {
  for (const char* function : stock)
    own.push_back({function, library::stock_function(name, function)});
  return {name, std::move(own)};
}

// A standard Lua function is listed only if its work is bounded by the size of its arguments and
// results.
std::vector<Module> list_modules() {
  return {
      module_of(LUA_GNAME,
                {"assert", "error", "getmetatable", "ipairs", "rawequal", "rawget", "rawlen",
                 "rawset", "select", "tonumber", "type"},
                {{"distance", library::distance},
                 {"nearest", library::nearest},
                 {"next", library::next},
                 {"pairs", library::pairs},
                 {"pcall", library::pcall},
                 {"print", library::print},
                 {"setmetatable", library::setmetatable},
                 {"tostring", library::tostring}}),
      module_of(LUA_COLIBNAME, {"status"},
                {{"create", library::create},
                 {"resume", library::resume},
                 {"wrap", library::wrap},
                 {"yield", library::yield}}),
      module_of(LUA_MATHLIBNAME,
                {"abs", "ceil", "deg", "exp", "floor", "fmod", "log", "max", "min", "modf", "rad",
                 "sqrt", "tointeger", "type"},
                {{"acos", library::acos},
                 {"asin", library::asin},
                 {"atan", library::atan},
                 {"cos", library::cos},
                 {"random", library::random},
                 {"sin", library::sin},
                 {"tan", library::tan}}),
      module_of(LUA_STRLIBNAME, {"byte", "char", "len", "lower", "reverse", "sub", "upper"},
                {{"find", library::find}, {"format", library::format}, {"rep", library::rep}}),
      module_of(LUA_TABLIBNAME, {"pack"},
                {{"concat", library::concat},
                 {"insert", library::insert},
                 {"remove", library::remove},
                 {"sort", library::sort},
                 {"unpack", library::unpack}}),
      {LUA_GNAME, {{"require", library::require}}, 2},
      {LUA_STRLIBNAME,
       {{"gmatch", library::gmatch}, {"gsub", library::gsub}, {"match", library::match}},
       2},
      {"draw",
       {{"label", library::draw_label},
        {"line", library::draw_line},
        {"point", library::draw_point}},
       2},
      {"world",
       {{"can_see", library::can_see},
        {"can_stand", library::can_stand},
        {"furniture", library::furniture},
        {"hideouts", library::hideouts},
        {"in_beam", library::in_beam},
        {"markers", library::markers},
        {"path_length", library::path_length},
        {"room_at", library::room_at},
        {"rooms", library::rooms},
        {"rule", library::rule}},
       2},
  };
}

const std::vector<Module>& script_modules() {
  static const std::vector<Module> modules = list_modules();
  return modules;
}

// Lua's standard functions can be had only by opening a whole library, so the libraries are opened
// in a separate state.
OwnedState stock_state() {
  OwnedState lua(luaL_newstate(), lua_close);
  if (!lua) throw std::bad_alloc();
  luaL_openlibs(lua.get());
  return lua;
}

// Wraps every function of the library, and charges the budget for the arguments and results.
int metered(lua_State* lua) {
  const lua_Unsigned bytes = lua_type(lua, 1) == LUA_TSTRING ? lua_rawlen(lua, 1) : 0;
  spend(lua, 1 + lua_gettop(lua) + static_cast<std::int64_t>(bytes / bytes_read));
  const int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
  if (results > 1) spend(lua, results);
  return results;
}

void add_constants(lua_State* lua) {
  lua_getglobal(lua, LUA_MATHLIBNAME);
  lua_pushnumber(lua, HUGE_VAL);
  lua_setfield(lua, -2, "huge");
  lua_pushnumber(lua, std::numbers::pi);
  lua_setfield(lua, -2, "pi");
  lua_pushinteger(lua, LUA_MAXINTEGER);
  lua_setfield(lua, -2, "maxinteger");
  lua_pushinteger(lua, LUA_MININTEGER);
  lua_setfield(lua, -2, "mininteger");
  lua_pop(lua, 1);
}

void add_params(lua_State* lua, const Params& params) {
  lua_newtable(lua);
  for (const auto& [name, value] : params) {
    if (value == "true" || value == "false") {
      lua_pushboolean(lua, value == "true" ? 1 : 0);
    } else if (lua_stringtonumber(lua, value.c_str()) == 0) {
      lua_pushstring(lua, value.c_str());
    }
    lua_setfield(lua, -2, name.c_str());
  }
  lua_setglobal(lua, "params");
}

bool is_global(const Module& module) { return module.name == std::string_view(LUA_GNAME); }

// The first version of the API that has this global, or this member of a global; 0 if none has.
int first_api_with(const std::string& name, bool is_member) {
  if (!is_member && std::ranges::count(second_api_globals, name) > 0) return 2;
  for (const Module& module : script_modules()) {
    const auto is_it = [&](const luaL_Reg& function) { return name == function.name; };
    if (!is_member && name == module.name) return module.api;
    if (is_member != is_global(module) && std::ranges::any_of(module.functions, is_it))
      return module.api;
  }
  return 0;
}

void give_strings_methods(lua_State* lua) {
  lua_pushliteral(lua, "");
  lua_createtable(lua, 0, 1);
  lua_getglobal(lua, LUA_STRLIBNAME);
  lua_setfield(lua, -2, "__index");
  lua_setmetatable(lua, -2);
  lua_pop(lua, 1);
}

}  // namespace

LibraryHost& library::host_of(lua_State* lua) {
  lua_rawgetp(lua, LUA_REGISTRYINDEX, &host_key);
  LibraryHost& host = *static_cast<LibraryHost*>(lua_touserdata(lua, -1));
  lua_pop(lua, 1);
  return host;
}

lua_CFunction library::stock_function(const char* table, const char* name) {
  const OwnedState lua = stock_state();
  lua_getglobal(lua.get(), table);
  lua_getfield(lua.get(), -1, name);
  return lua_tocfunction(lua.get(), -1);
}

std::string explain_missing_name(const std::string& error, int api) {
  // Lua ends an error about a missing name with text such as "a nil value (global 'os')".
  constexpr std::string_view lead = "a nil value (";
  const std::size_t quote = error.find('\'', error.find(lead));
  if (quote == std::string::npos || !error.ends_with("')")) return error;
  const std::string name = error.substr(quote + 1, error.size() - quote - 3);
  const bool is_member =
      error.find("(field ") != std::string::npos || error.find("(method ") != std::string::npos;
  if (is_member && !error.starts_with("attempt to call")) return error;

  const int first = first_api_with(name, is_member);
  if (first > api) return fmt::format("'{}' needs api = {}: {}", name, first, error);
  // One table can lack a name that another has, as with string.pack and table.pack.
  if (first > 1 || (first == 1 && !is_member)) return error;
  const OwnedState lua = stock_state();
  for (const Module& module : script_modules()) {
    const auto is_it = [&](const luaL_Reg& function) { return name == function.name; };
    if (is_member == is_global(module) || module.api > 1 ||
        std::ranges::any_of(module.functions, is_it))
      continue;
    lua_getglobal(lua.get(), module.name);
    if (lua_getfield(lua.get(), -1, name.c_str()) == LUA_TNIL) continue;
    return fmt::format("'{}{}' is not available to scripts, which run in a sandbox: {}",
                       is_global(module) ? "" : module.name + std::string("."), name, error);
  }
  return error;
}

void open_script_library(lua_State* lua, LibraryHost& host) {
  lua_pushlightuserdata(lua, &host);
  lua_rawsetp(lua, LUA_REGISTRYINDEX, &host_key);
  for (const Module& module : script_modules()) {
    if (module.api > host.script.api) continue;
    const bool is_first = &module == &script_modules().front();
    if (is_global(module) && !is_first) {
      lua_pushglobaltable(lua);
    } else if (is_first || lua_getglobal(lua, module.name) == LUA_TNIL) {
      lua_createtable(lua, 0, static_cast<int>(module.functions.size()));
    }
    for (const luaL_Reg& function : module.functions) {
      lua_pushcfunction(lua, function.func);
      lua_pushcclosure(lua, metered, 1);
      lua_setfield(lua, -2, function.name);
    }
    if (is_global(module)) {
      lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    } else {
      lua_setglobal(lua, module.name);
    }
    lua_settop(lua, 0);
  }
  if (host.script.api >= 2) add_params(lua, host.script.params);
  add_constants(lua);
  give_strings_methods(lua);
}

}  // namespace nightshift::ai
