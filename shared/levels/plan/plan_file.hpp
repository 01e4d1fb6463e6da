// Reads a floor plan from its TOML file.
#pragma once

#include "shared/levels/plan/plan.hpp"
#include "shared/text/toml_reader.hpp"

namespace nightshift::levels::plan {

// `top` is the top table of `file`. Throws BadInput.
Plan read_plan(TomlTable& top, const TextFile& file);

}  // namespace nightshift::levels::plan
