// Refuses a TOML file that nests deeply enough to overflow the parser's stack.
#pragma once

#include "shared/text/text_file.hpp"

namespace nightshift::inline text {

// The limit on nested brackets, and on the parts of one dotted key.
inline constexpr int max_toml_nesting = 16;

// Throws BadInput, with the line.
void check_toml_nesting(const TextFile& file);

}  // namespace nightshift::inline text
