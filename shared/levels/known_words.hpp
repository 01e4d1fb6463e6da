// The words of a level that the game gives a meaning to. Any other word is allowed, since a later
// release may know it, but is drawn plainly. So these functions warn of it, and do not fail.
#pragma once

#include <span>

#include "shared/text/toml_reader.hpp"
#include "shared/world/level.hpp"

namespace nightshift::levels {

// These check a part's kind, and any word in its text.
void check_block_words(const TomlTable& table, const Block& block);
void check_decor_words(const TomlTable& table, const Block& decor);

void check_block_kind(const TomlTable& table, std::string_view key, std::string_view kind);
void check_lamp_kind(const TomlTable& table, std::string_view key, std::string_view kind);
void check_zone_kind(const TomlTable& table, std::string_view kind);
// A room's kind may also be the name of a style.
void check_room_kind(const TomlTable& table, std::string_view kind,
                     std::span<const std::string_view> styles);
// Checks a covering and its tint, as in "stripes|ff8898".
void check_covering(const TomlTable& table, std::string_view key, std::string_view text);

}  // namespace nightshift::levels
