// Reads tuning from TOML files.
#pragma once

#include <span>

#include "server/sim/tuning.hpp"
#include "shared/text/text_file.hpp"

namespace nightshift {

// Each file overrides those before it. Throws BadInput, with the file, the line and the cause.
Tuning parse_tuning(std::span<const TextFile> files);

}  // namespace nightshift
