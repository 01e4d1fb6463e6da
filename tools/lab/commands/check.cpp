// `check`.
#include "shared/process/program.hpp"
#include "tools/lab/commands/commands.hpp"
#include "tools/lab/scenario/file_check.hpp"

namespace nightshift {

void add_check_command(CLI::App& app, LabAction& action) {
  const auto paths = std::make_shared<std::vector<std::string>>();
  CLI::App& check = *app.add_subcommand("check", "Validates files, and says what each is");
  check.add_option("FILE", *paths, "Tuning, levels, scenarios, scripts or scripted input")
      ->type_name("")
      ->required();
  when_chosen(check, action, [paths] { return check_files(*paths) ? exit_done : exit_bad_input; });
}

}  // namespace nightshift
