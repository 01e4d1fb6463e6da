// Implements `test`, which finds scenarios, plays them, and reports the results.
#pragma once

#include <optional>
#include <vector>

#include "server/ai/params.hpp"
#include "tools/lab/scenario/result.hpp"

namespace nightshift::lab::scenarios {

struct SuiteOptions {
  std::vector<std::string> paths;      // files, and folders to search
  std::string script;                  // replaces each scenario's script
  ai::Params params;                   // override each scenario's
  std::optional<std::uint64_t> seeds;  // replaces each scenario's number of seeds
  std::string replay_folder = "failures";
  std::string junit;
  std::string bot;  // replaces the bot of each scenario that has one
};

// Prints each result as it comes, and the cause of a bad file on standard error. A bad scenario
// does not stop the others. Throws BadInput for a bad option, or a folder with no scenario.
std::vector<ScenarioResult> run_suite(const SuiteOptions& options);

}  // namespace nightshift::lab::scenarios
