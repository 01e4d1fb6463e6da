// Reads the [maze] table of a tuning file.
#pragma once

#include "server/sim/tuning.hpp"
#include "shared/text/toml_reader.hpp"

namespace nightshift {

// Replaces `tuning` with a copy that has the table's changes.
void read_maze_tuning(TomlTable& maze, std::shared_ptr<const funhouse::MazeTuning>& tuning);

}  // namespace nightshift
