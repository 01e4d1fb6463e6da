// Reads the [watch] table of a tuning file: Night Watch's numbers and its campaign.
#pragma once

#include "server/sim/tuning.hpp"
#include "shared/text/toml_reader.hpp"

namespace nightshift {

// Replaces `tuning` with a copy that has what the table lists.
void read_night_tuning(TomlTable& watch, std::shared_ptr<const night_watch::NightTuning>& tuning);

}  // namespace nightshift
