// Reads the [watch] table of a tuning file: Night Watch's numbers and its campaign.
#pragma once

#include "server/sim/tuning.hpp"
#include "shared/text/toml_reader.hpp"

namespace nightshift::night_watch {

void read_night_tuning(TomlTable& top, sim::Tuning& tuning);

}  // namespace nightshift::night_watch
