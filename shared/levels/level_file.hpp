// Reads a level from its TOML file, which is a list of parts or a floor plan.
#pragma once

#include <string>
#include <vector>

#include "shared/levels/level_parts.hpp"

namespace nightshift::levels {

// Reads the keys that the modes add to a list of parts.
using LevelExtension = void (*)(TomlTable& top, Level&);

// Throws BadInput, with the file, the line and the cause. Unless it is null, `marker_lines` is
// given the line of each marker, and `warnings` a line for each word that the game does not know.
Level read_level_file(const TextFile& file, LevelExtension extend, const Reading& reading,
                      std::vector<std::size_t>* marker_lines,
                      std::vector<std::string>* warnings = nullptr);

std::vector<std::string> level_file_keys(LevelExtension extend);

}  // namespace nightshift::levels
