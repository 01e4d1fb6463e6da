// Turns a script, and the files that it requires, into bytecode that many games can share.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "server/ai/params.hpp"
#include "shared/text/text_file.hpp"

namespace nightshift::ai {

// Raise this version with any addition to the senses, the plan or the library. Nothing is ever
// removed from the API.
inline constexpr int script_api_version = 2;

inline constexpr std::size_t max_script_files = 64;

struct ScriptFile {
  std::string module;  // as `require` names it; empty for the script itself
  TextFile source;
  std::string bytecode;
};

struct CompiledScript {
  std::vector<ScriptFile> files;  // the script itself is first
  Params params;
  int api = script_api_version;  // the version of the library and the senses that it is given

  const std::string& name() const { return files.front().source.name; }
  // The start of name() that is a folder, with its slash. Modules are found from there.
  std::string folder() const { return name().substr(0, name().rfind('/') + 1); }
};

// Returns the file at a path, or none if there is no such file. Throws BadInput.
using ModuleReader = std::function<std::optional<TextFile>(const std::string& path)>;
std::optional<TextFile> read_module_file(const std::string& path);

// Compiles a script and tries loading it, as far as it can go with no level. Throws BadInput.
CompiledScript compile_script(const TextFile& source, Params params = {},
                              const ModuleReader& read_module = read_module_file);

// If a Lua file in the same folder or a parent requires the file at `path`, tries loading it as
// that module and returns the name of the other file. Throws BadInput.
std::optional<std::string> try_as_module(const std::string& path);

// All of a script's source as one text, which does not depend on its path.
std::string identity_of(const CompiledScript& script);

// Throws BadInput for a parameter that none of these scripts can read, since it is misspelt.
void check_params(const Params& params, std::span<const CompiledScript> scripts);

}  // namespace nightshift::ai
