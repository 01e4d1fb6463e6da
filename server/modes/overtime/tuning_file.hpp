// Reads the tables that Overtime adds to tuning files.
#pragma once

#include "server/modes/tuning_units.hpp"

namespace nightshift::overtime {

void read_tuning(TomlTable& top, sim::Tuning& tuning);

}  // namespace nightshift::overtime
