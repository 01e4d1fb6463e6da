// nightshift-lab: plays and examines games with no window.
#include "shared/process/program.hpp"
#include "tools/lab/commands/commands.hpp"

namespace nightshift::lab {
namespace {

int run_lab(int argc, char** argv) {
  CLI::App app("Plays and examines NIGHT SHIFT games, with no window.", "nightshift-lab");
  app.require_subcommand(0, 1);
  LabAction action;
  add_play_commands(app, action);
  add_merge_command(app, action);
  add_test_command(app, action);
  add_check_command(app, action);
  add_replay_commands(app, action);
  add_bench_command(app, action);
  add_watch_command(app, action);
  if (!process::parse_command_line(app, argc, argv)) return process::exit_done;
  if (!action) throw BadInput("give a command, such as sim; see --help");
  return action();
}

}  // namespace
}  // namespace nightshift::lab

int main(int argc, char** argv) {
  return nightshift::process::run_program("nightshift-lab",
                                          [&] { return nightshift::lab::run_lab(argc, argv); });
}
