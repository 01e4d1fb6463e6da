// Reads the parts that levels and floor plans both list: blocks, decor, lamps, zones and markers.
#pragma once

#include "shared/text/toml_reader.hpp"
#include "shared/world/level.hpp"

namespace nightshift::levels {

// Adds each marker's line number to `marker_lines`, unless that is null.
void read_level_parts(TomlTable& table, Level& level, std::vector<std::size_t>* marker_lines);

// One list of decor, under any key.
void read_decor_list(TomlTable& table, std::string_view key, std::vector<Block>& decor);

void read_level_text(TomlTable& table, std::string_view key, std::string& text);

}  // namespace nightshift::levels
