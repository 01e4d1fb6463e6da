// Changes one value in a TOML file, and leaves its other lines and its comments as they are.
#pragma once

#include <string>
#include <string_view>

namespace nightshift::inline text {

// Sets `key` in the top-level table `table`, and adds either if it is missing. Both are bare words,
// and `value` is written as TOML. `text` must be valid TOML, in which `table` is a table or absent.
// With an empty `table`, the key is at the top level.
void set_toml_value(std::string& text, std::string_view table, std::string_view key,
                    std::string_view value);

}  // namespace nightshift::inline text
