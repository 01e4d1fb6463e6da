// The bots' scripts that the build puts inside the programs, from server/content/scripts/bots.
#pragma once

#include "server/ai/compiler.hpp"

namespace nightshift::bots {

// The bytes of a file under that folder, such as "MODE/NAME.lua".
std::string_view bot_file(std::string_view path);

inline ai::CompiledScript built_in_script(std::string_view mode, std::string_view name,
                                          const ai::Params& params = {}) {
  const auto read = [](const std::string& path) {
    return TextFile{path, std::string(bot_file(path))};
  };
  return ai::compile_script(read(std::string(mode) + '/' + std::string(name) + ".lua"), params,
                            read);
}

}  // namespace nightshift::bots
