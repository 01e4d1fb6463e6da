// Reads a scenario from its TOML file. See docs/scenarios.md.
#pragma once

#include "tools/lab/scenario/scenario.hpp"

namespace nightshift::lab::scenarios {

// Reads the files that it names too, from `path`'s folder. A `script` replaces the scenario's own.
// Their paths are added to `named_files`, even if it fails. Throws BadInput, with the file, the
// line and the cause.
Scenario load_scenario(const TextFile& file, const std::string& path,
                       const std::optional<ai::CompiledScript>& script = std::nullopt,
                       std::vector<std::string>* named_files = nullptr);

// Those of a scenario's top table.
std::vector<std::string> scenario_keys();

}  // namespace nightshift::lab::scenarios
