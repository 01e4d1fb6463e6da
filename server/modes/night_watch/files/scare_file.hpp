// Reads Night Watch's scares, and the beats of its finale.
#pragma once

#include "server/modes/night_watch/rules/scares/tuning.hpp"
#include "shared/text/toml_reader.hpp"

namespace nightshift::night_watch {

void read_scares(TomlTable& watch, ScareTuning& tuning);
void read_finale(TomlTable& table, FinaleTuning& tuning);

}  // namespace nightshift::night_watch
