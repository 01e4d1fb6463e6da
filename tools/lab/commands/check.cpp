// The lab's `check` command.
#include "shared/process/program.hpp"
#include "tools/lab/commands/commands.hpp"
#include "tools/lab/scenario/file_check.hpp"

namespace nightshift::lab {

void add_check_command(CLI::App& app, LabAction& action) {
  const auto paths = std::make_shared<std::vector<std::string>>();
  CLI::App& check = *app.add_subcommand("check", "Validates files, and says what each is");
  process::add_path(
      check, "FILE", "", *paths,
      "Tuning, levels, scenarios, scripts, scripted input or settings; or folders of them")
      ->required();
  when_chosen(check, action, [paths] {
    return check_files(*paths) ? process::exit_done : process::exit_bad_input;
  });
}

}  // namespace nightshift::lab
