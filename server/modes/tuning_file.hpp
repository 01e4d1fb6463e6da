// Reads tuning from TOML files.
#pragma once

#include <span>

#include "server/sim/tuning.hpp"
#include "shared/text/toml_reader.hpp"

namespace nightshift::modes {

// Each file overrides those before it. Throws BadInput, with the file, the line and the cause.
sim::Tuning parse_tuning(std::span<const TextFile> files);

// Overrides `tuning` with what one table lists.
void read_tuning(TomlTable& top, sim::Tuning& tuning);

// For a mode that tunes these systems more than one way.
void read_pace(TomlTable& table, sim::PaceTuning& pace);
void read_growl(TomlTable& table, sim::GrowlTuning& growl);
void read_flicker(TomlTable& table, sim::FlickerTuning& flicker);

}  // namespace nightshift::modes
