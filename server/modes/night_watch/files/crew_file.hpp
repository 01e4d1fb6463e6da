// Reads Night Watch's crew, and the checkpoint's numbers and words.
#pragma once

#include "server/modes/night_watch/rules/checkpoint/tuning.hpp"
#include "shared/text/toml_reader.hpp"

namespace nightshift::night_watch {

// As in "1999-10-26".
bool read_date(TomlTable& table, std::string_view key, std::string& date);

// Reads a table of features, as a packed Face.
std::uint32_t read_look(TomlTable& table);

void read_checkpoint(TomlTable& watch, CheckpointTuning& tuning);

}  // namespace nightshift::night_watch
