// The levels, tuning and scripts that the build puts inside the programs.
#pragma once

#include <string>
#include <string_view>

#include "shared/text/text_file.hpp"

namespace nightshift::modes {

std::string_view built_in_bytes(std::string_view name);

// Finds a built-in file by its name with no folder, such as "wee_worlds.toml".
inline TextFile built_in_file(std::string_view name) {
  return {std::string(name), std::string(built_in_bytes(name))};
}

}  // namespace nightshift::modes
