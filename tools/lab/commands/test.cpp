// `test`.
#include "shared/process/program.hpp"
#include "tools/lab/commands/commands.hpp"
#include "tools/lab/scenario/limits.hpp"
#include "tools/lab/scenario/suite.hpp"

namespace nightshift {

void add_test_command(CLI::App& app, LabAction& action) {
  using namespace scenarios;
  const auto options = std::make_shared<SuiteOptions>();
  CLI::App& test = *app.add_subcommand("test", "Plays scenarios, and checks what they expect");
  test.add_option("PATH", options->paths, "Scenarios, or folders of them")
      ->type_name("")
      ->required();
  test.add_option("--script", options->script, "Replaces Grinny's script in every scenario")
      ->type_name("FILE.lua");
  add_number(test, "--seeds", options->seeds, 1, max_scenario_seeds,
             "Plays every scenario with this many seeds");
  test.add_option("--replays", options->replay_folder, "Where failures' replays go [failures]")
      ->type_name("FOLDER");
  test.add_option("--junit", options->junit, "Writes the results as JUnit XML")
      ->type_name("FILE.xml");
  when_chosen(test, action, [options] {
    using Verdict = ScenarioResult::Verdict;
    const std::vector<ScenarioResult> results = run_suite(*options);
    if (count_with(results, Verdict::bad_file) > 0) return exit_bad_input;
    return count_with(results, Verdict::failed) > 0 ? exit_failed : exit_done;
  });
}

}  // namespace nightshift
