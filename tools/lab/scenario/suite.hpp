// `test`: finds scenarios, plays them, and reports.
#pragma once

#include <optional>
#include <vector>

#include "tools/lab/scenario/result.hpp"

namespace nightshift::lab::scenarios {

struct SuiteOptions {
  std::vector<std::string> paths;      // files, and folders to search
  std::string script;                  // in place of each scenario's own
  std::optional<std::uint64_t> seeds;  // likewise
  std::string replay_folder = "failures";
  std::string junit;
};

// Prints each result as it comes, and the cause of a bad file on standard error. A bad scenario
// does not stop the others. Throws BadInput for a bad option, or a folder with no scenario.
std::vector<ScenarioResult> run_suite(const SuiteOptions& options);

}  // namespace nightshift::lab::scenarios
