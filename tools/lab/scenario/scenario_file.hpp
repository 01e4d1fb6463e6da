// Reads a scenario from its TOML file. See docs/scenarios.md.
#pragma once

#include "tools/lab/scenario/scenario.hpp"

namespace nightshift::lab::scenarios {

// Also reads the files that the scenario names, relative to `path`'s folder. `script`, if given,
// replaces the scenario's script, and `bot` replaces any bot that it names. The named files' paths
// are added to `named_files`, even on failure. Throws BadInput, with the file, the line and the
// cause.
Scenario load_scenario(const TextFile& file, const std::string& path,
                       const std::optional<ai::CompiledScript>& script = std::nullopt,
                       std::vector<std::string>* named_files = nullptr,
                       const std::optional<BotChoice>& bot = std::nullopt);

// The keys of a scenario's top table.
std::vector<std::string> scenario_keys();

}  // namespace nightshift::lab::scenarios
