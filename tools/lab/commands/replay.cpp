// The lab's `replay info` and `replay verify` commands.
#include <fmt/core.h>

#include "shared/process/program.hpp"
#include "tools/lab/commands/commands.hpp"
#include "tools/lab/replay_report.hpp"

namespace nightshift::lab {

void add_replay_commands(CLI::App& app, LabAction& action) {
  struct Request {
    std::string path;
    bool json = false;
  };
  const auto request = std::make_shared<Request>();
  CLI::App& replay = *app.add_subcommand("replay", "Examines a replay")->require_subcommand(1);
  const auto add = [&](const char* name, const char* help,
                       ReplayReport (*examine)(replay::Replay&, bool)) {
    CLI::App& command = *replay.add_subcommand(name, help);
    process::add_path(command, "FILE", "", request->path, "The replay")->required();
    command.add_flag("--json", request->json, "Prints JSON");
    when_chosen(command, action, [request, examine] {
      replay::Replay file = replay::Replay::from_file(request->path);
      const ReplayReport report = examine(file, request->json);
      fmt::print("{}", report.text);
      return report.passed ? process::exit_done : process::exit_failed;
    });
  };
  add("info", "Describes it", describe);
  add("verify", "Simulates it again, and compares every tick", verify);
}

}  // namespace nightshift::lab
