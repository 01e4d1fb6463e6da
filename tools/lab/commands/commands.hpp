// The commands of nightshift-lab. Each file beside this one reads one command's flags.
#pragma once

#include <functional>

#include "shared/process/command_line.hpp"

namespace nightshift::lab {

// Does what the user asked for, and returns the exit status.
using LabAction = std::function<int()>;

// Makes `run` the action, if the user chooses this command.
inline void when_chosen(CLI::App& command, LabAction& action, LabAction run) {
  command.callback([&action, run = std::move(run)] { action = run; });
}

void add_play_commands(CLI::App& app, LabAction& action);  // sim and bot
void add_merge_command(CLI::App& app, LabAction& action);
void add_test_command(CLI::App& app, LabAction& action);
void add_check_command(CLI::App& app, LabAction& action);
void add_bench_command(CLI::App& app, LabAction& action);
void add_replay_commands(CLI::App& app, LabAction& action);
void add_watch_command(CLI::App& app, LabAction& action);

}  // namespace nightshift::lab
