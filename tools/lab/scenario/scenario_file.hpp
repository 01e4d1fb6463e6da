// Reads a scenario from its TOML file. See docs/scenarios.md.
#pragma once

#include "tools/lab/scenario/scenario.hpp"

namespace nightshift::lab::scenarios {

// What the command line changes in every scenario.
struct Overrides {
  std::optional<TextFile> script;
  ai::Params params;
  std::string bot;  // for a scenario that has a bot
};

// What a scenario reads, besides its own file.
struct Sources {
  std::vector<std::string> paths;           // the files that it names
  std::vector<ai::CompiledScript> scripts;  // those that it names or plays with
};

// Also reads the files that the scenario names, relative to `path`'s folder. Throws BadInput, with
// the file, the line and the cause.
Scenario load_scenario(const TextFile& file, const std::string& path,
                       const Overrides& overrides = {});

// Much quicker than loading the scenario. For a bad one, gives what came before the fault.
Sources sources_of(const std::string& path, const Overrides& overrides);

// The keys of a scenario's top table.
std::vector<std::string> scenario_keys();

}  // namespace nightshift::lab::scenarios
