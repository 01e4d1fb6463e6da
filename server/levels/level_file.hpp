// Reads a level from its TOML file, which is a list of parts or a floor plan.
#pragma once

#include "shared/text/text_file.hpp"
#include "shared/world/level.hpp"

namespace nightshift {

// Throws BadInput, with the line and the cause. Adds each marker's line to `marker_lines`.
Level parse_level(const TextFile& file, std::vector<std::size_t>* marker_lines = nullptr);

// Those of a level's top table.
std::vector<std::string> level_keys();

}  // namespace nightshift
