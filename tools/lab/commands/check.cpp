// The lab's `check` command.
#include "shared/process/program.hpp"
#include "tools/lab/commands/commands.hpp"
#include "tools/lab/scenario/file_check.hpp"

namespace nightshift::lab {

void add_check_command(CLI::App& app, LabAction& action) {
  const auto options = std::make_shared<CheckOptions>();
  CLI::App& check = *app.add_subcommand("check", "Validates files, and says what each is");
  process::add_path(
      check, "FILE", "", options->paths,
      "Tuning, levels, scenarios, scripts, scripted input or settings; or folders of them")
      ->required();
  process::add_path(check, "--picture", "OUT.png", options->picture,
                    "Draws a level, with where each body can go and any faults");
  check.add_flag("--strict", options->strict, "Counts a file with a warning as bad");
  when_chosen(check, action, [options] {
    return check_files(*options) ? process::exit_done : process::exit_bad_input;
  });
}

}  // namespace nightshift::lab
