// Reads a level from its TOML file.
#pragma once

#include "shared/text/text_file.hpp"
#include "shared/world/level.hpp"

namespace nightshift {

// Throws BadInput, with the line and the cause.
Level parse_level(const TextFile& file);

}  // namespace nightshift
