// Reads the parts that levels and floor plans both list: blocks, decor, lamps, zones and markers.
#pragma once

#include "shared/text/toml_reader.hpp"
#include "shared/world/level.hpp"

namespace nightshift::levels {

// The mode that a level is read for. A part is left out if it is `only` for another mode, or is for
// every mode `except` this one.
struct Reading {
  std::string_view mode;                 // empty for none
  std::vector<std::string> known_modes;  // if empty, a part may name any
};

// Adds each marker's line number to `marker_lines`, unless that is null.
void read_level_parts(TomlTable& table, const Reading& reading, Level& level,
                      std::vector<std::size_t>* marker_lines);

// One list of decor, under any key.
void read_decor_list(TomlTable& table, const Reading& reading, std::string_view key,
                     std::vector<Block>& decor);

void read_level_text(TomlTable& table, std::string_view key, std::string& text);

}  // namespace nightshift::levels
