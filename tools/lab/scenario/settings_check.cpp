#include "tools/lab/scenario/settings_check.hpp"

#include <unistd.h>

#include <filesystem>
#include <system_error>

#include "server/modes/registry.hpp"
#include "shared/process/program.hpp"
#include "shared/process/server_process.hpp"
#include "shared/text/bad_input.hpp"

namespace nightshift::lab {
namespace {

constexpr std::chrono::minutes patience{10};

void ask(const std::string& program, const std::string& path, std::vector<std::string> arguments) {
  // The other program would find the pipe already empty, and accept that as valid settings.
  if (!std::filesystem::is_regular_file(path) || path.starts_with("/dev/std"))
    throw BadInput(path + ": this can be checked only in a file that is named, not through a pipe");
  arguments.insert(arguments.begin(), process::sibling_program(program));
  process::ChildOptions options{.error_file = "/dev/stdout"};
  // Unset the user's variables, which would override the file or cause errors that are blamed on
  // it.
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string variable = *entry;
    if (variable.starts_with("NIGHTSHIFT_"))
      options.environment.push_back(variable.substr(0, variable.find('=')));
  }
  try {
    process::ChildProcess child(arguments, options);
    std::string said;
    while (const std::optional<std::string> line = child.read_line(patience)) said = *line;
    if (child.wait(patience) == process::exit_done) return;
    const std::string lead = program + ": ";
    throw BadInput(said.starts_with(lead) ? said.substr(lead.size()) : lead + "failed: " + said);
  } catch (const std::system_error& error) {
    throw BadInput("only " + program + " can check this file: " + error.what());
  }
}

}  // namespace

std::vector<std::string> server_settings_keys() {
  return {"listen",  "discoverable",  "tls",     "log_level", "log_format",  "metrics",
          "sandbox", "drain_seconds", "replays", "saves",     "certificate", "key",
          "level",   "script",        "tuning",  "limits",    "agones",      "allow"};
}

std::vector<std::string> game_settings_keys() {
  std::vector<std::string> keys{"version", "controls", "keys",   "picture",
                                "comfort", "sound",    "online", "campaign"};
  // A mode with matches or sites has a table that stores its menu's last choices.
  for (const modes::Mode* mode : modes::all_modes()) {
    if (mode->matches != nullptr || !mode->sites.empty()) keys.emplace_back(mode->rules.name);
  }
  return keys;
}

void check_server_settings(const std::string& path) {
  ask("nightshift-server", path, {"--check", "--config=" + path});
}

void check_game_file(const std::string& path) { ask("nightshift", path, {"--check=" + path}); }

}  // namespace nightshift::lab
