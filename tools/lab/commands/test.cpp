// The lab's `test` command.
#include "shared/process/interruption.hpp"
#include "shared/process/program.hpp"
#include "tools/lab/commands/commands.hpp"
#include "tools/lab/scenario/limits.hpp"
#include "tools/lab/scenario/suite.hpp"

namespace nightshift::lab {

void add_test_command(CLI::App& app, LabAction& action) {
  using namespace scenarios;
  const auto options = std::make_shared<SuiteOptions>();
  CLI::App& test = *app.add_subcommand("test", "Plays scenarios, and checks what they expect");
  process::add_path(test, "PATH", "", options->paths, "Scenarios, or folders of them")->required();
  process::add_path(test, "--script", "FILE.lua", options->script,
                    "Replaces Grinny's script in every scenario");
  process::add_path(test, "--bot", "NAME|FILE.lua", options->bot,
                    "Replaces the bot in every scenario that has one");
  process::add_param_flag(test, options->params, ai::set_param);
  process::add_number(test, "--seeds", options->seeds, 1, max_scenario_seeds,
                      "Plays every scenario with this many seeds");
  process::add_path(test, "--replays", "FOLDER", options->replay_folder,
                    "Where failures' replays go [failures]");
  process::add_path(test, "--junit", "FILE.xml", options->junit, "Writes the results as JUnit XML");
  when_chosen(test, action, [options] {
    using enum ScenarioResult::Verdict;
    process::catch_interruptions();
    const std::vector<ScenarioResult> results = run_suite(*options);
    process::end_if_interrupted();
    if (count_with(results, bad_file) > 0) return process::exit_bad_input;
    return count_with(results, passed) < results.size() ? process::exit_failed : process::exit_done;
  });
}

}  // namespace nightshift::lab
