// Refuses a TOML file that nests deeply enough to overflow the parser's stack.
#pragma once

#include "shared/text/text_file.hpp"

namespace nightshift::inline text {

// Of brackets within brackets; and of the parts of one dotted key.
inline constexpr int max_toml_nesting = 16;

// Throws BadInput, with the line.
void check_toml_nesting(const TextFile& file);

}  // namespace nightshift::inline text
