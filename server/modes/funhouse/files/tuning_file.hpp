// Reads the [maze] table of a tuning file.
#pragma once

#include "server/sim/tuning.hpp"
#include "shared/text/toml_reader.hpp"

namespace nightshift::funhouse {

void read_maze_tuning(TomlTable& top, sim::Tuning& tuning);

}  // namespace nightshift::funhouse
