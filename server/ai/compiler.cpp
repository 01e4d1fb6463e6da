#include "server/ai/compiler.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <set>

#include "server/ai/lua/api.hpp"
#include "server/ai/script_host.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::ai {
namespace {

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

std::string bytecode_of(const TextFile& source, std::string_view chunk) {
  std::string bytecode;
  SourceReader reader{without_first_comment(source.text)};
  std::optional<Remark> error = LuaSandbox().run([&](lua_State* lua) {
    const std::string name = "=" + std::string(chunk);
    // Only text is accepted from users: Lua does not check bytecode.
    if (lua_load(lua, SourceReader::read, &reader, name.c_str(), "t") != LUA_OK) lua_error(lua);
    lua_dump(lua, append_bytecode, &bytecode, 0);
  });
  if (!error) return bytecode;
  if (error->text == "C stack overflow") error->text = "the limit for nesting is about 200 levels";
  if (blames_wide_character(error->text))
    error->text = "unexpected symbol: " + advice_on_character(reader.last_wide);
  const int line = error->place.line > 0 ? error->place.line : reader.line;
  throw BadInput(source.name, static_cast<std::size_t>(line), error->text);
}

// The names in calls such as require("name") and require "name". A game never reads a file, so
// these are all that it can require.
std::vector<std::string> required_modules(std::string_view text) {
  constexpr std::string_view call = "require";
  std::vector<std::string> names;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("--")) at += std::min(rest.find('\n'), rest.size());
    if (!rest.starts_with(call)) continue;
    const std::size_t quote = rest.find_first_not_of("( \t\n,", call.size());
    if (quote == std::string_view::npos || (rest[quote] != '"' && rest[quote] != '\'')) continue;
    const std::string_view name = rest.substr(quote + 1, max_module_name_bytes + 1);
    names.emplace_back(name.substr(0, name.find(rest[quote])));
  }
  return names;
}

// Whether a script requires a module, itself or through its other modules.
bool requires_module(const std::filesystem::path& script, const std::string& name) {
  std::vector<std::filesystem::path> paths{script};
  try {
    for (std::size_t done = 0; done < std::min(paths.size(), max_script_files); ++done) {
      const std::optional<TextFile> file = read_module_file(paths[done]);
      if (!file) continue;
      for (const std::string& required : required_modules(file->text)) {
        if (required == name) return true;
        const std::optional<std::string> chunk = module_file(required);
        if (chunk && std::ranges::count(paths, script.parent_path() / *chunk) == 0)
          paths.push_back(script.parent_path() / *chunk);
      }
    }
  } catch (const BadInput&) {
    return false;
  }
  return false;
}

void add_modules(CompiledScript& script, const ModuleReader& read_module) {
  std::set<std::string> tried;
  for (std::size_t done = 0; done < script.files.size(); ++done) {
    for (const std::string& name : required_modules(script.files[done].source.text)) {
      const std::optional<std::string> chunk = module_file(name);
      if (!chunk || !tried.insert(name).second) continue;
      if (tried.size() >= max_script_files)
        throw BadInput(fmt::format("{}: the limit is {} files", script.name(), max_script_files));
      if (const std::optional<TextFile> file = read_module(script.folder() + *chunk))
        script.files.push_back({name, *file, bytecode_of(*file, *chunk)});
    }
  }
}

// A script gets the first API if it asks for it, or if it names none and has a use of its own for
// a global that came later.
bool suits_first_api(CompiledScript script) {
  script.api = 1;
  try {
    ScriptHost trial(script, Random(), nullptr);
    return trial.declared_api() == 1 || (trial.declared_api() == 0 && trial.defines_later_global());
  } catch (const ScriptError&) {
    return false;
  }
}

// Adds the names of the parameters that a file may read. If it uses `params` in any way but
// `params.name`, that could be any word in it.
void add_param_names(std::string_view text, std::set<std::string>& fields,
                     std::set<std::string_view>& possible) {
  std::set<std::string_view> words;
  bool is_indirect = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_name_letter));
    words.insert(word);
    if (text.substr(0, at).ends_with("params.")) fields.emplace(word);
    if (word == "params" && !rest.starts_with("params.")) is_indirect = true;
    const bool is_comment = rest.starts_with("-- ") || rest.starts_with("---");
    at +=
        is_comment ? std::min(rest.find('\n'), rest.size()) : std::max(word.size(), std::size_t{1});
  }
  if (is_indirect) possible.merge(words);
}

}  // namespace

std::optional<TextFile> read_module_file(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
  return read_text_file(path);
}

CompiledScript compile_script(const TextFile& source, Params params,
                              const ModuleReader& read_module) {
  CompiledScript script{{{"", source, bytecode_of(source, main_chunk)}}, std::move(params)};
  if (suits_first_api(script)) {
    script.api = 1;
    return script;
  }
  add_modules(script, read_module);
  try_loading(script, nullptr);
  return script;
}

std::optional<std::string> try_as_module(const std::string& path) {
  namespace fs = std::filesystem;
  constexpr int deepest_module = 4;
  std::error_code ignored;
  fs::path folder = fs::path(path).parent_path();
  std::string name = fs::path(path).stem();
  for (int depth = 0; depth < deepest_module; ++depth) {
    std::set<fs::path> neighbours;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".", ignored)) {
      if (entry.path().extension() == ".lua") neighbours.insert(folder / entry.path().filename());
    }
    for (const fs::path& neighbour : neighbours) {
      if (!module_file(name) || !requires_module(neighbour, name)) continue;
      compile_script({neighbour, fmt::format("require '{}' return {{ think = print }}", name)});
      return neighbour;
    }
    const fs::path own_name = fs::weakly_canonical(fs::current_path() / folder, ignored).filename();
    name.insert(0, own_name.string() + '.');
    folder = (folder / "..").lexically_normal();
  }
  return std::nullopt;
}

std::string identity_of(const CompiledScript& script) {
  std::string text = script.files.front().source.text;
  for (const ScriptFile& file : std::span(script.files).subspan(1))
    text += '\0' + file.module + '\0' + file.source.text;
  return text;
}

void check_params(const Params& params, std::span<const CompiledScript> scripts) {
  if (params.empty()) return;
  std::set<std::string> fields;
  std::set<std::string_view> possible;
  for (const CompiledScript& script : scripts) {
    if (script.api == 1) continue;
    for (const ScriptFile& file : script.files) add_param_names(file.source.text, fields, possible);
  }
  for (const auto& [name, value] : params) {
    if (fields.contains(name) || possible.contains(name)) continue;
    if (!fields.empty())
      throw BadInput(unknown_word("parameter", name, {fields.begin(), fields.end()}));
    throw BadInput(fmt::format("no script here has api = 2 and reads params.{}", name));
  }
}

}  // namespace nightshift::ai
