// Reads a floor plan from its TOML file.
#pragma once

#include "shared/levels/level_parts.hpp"
#include "shared/levels/plan/plan.hpp"

namespace nightshift::levels::plan {

// `top` is the top table of `file`. Throws BadInput.
Plan read_plan(TomlTable& top, const TextFile& file, const Reading& reading);

}  // namespace nightshift::levels::plan
