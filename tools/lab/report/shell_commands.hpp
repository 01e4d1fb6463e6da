// The commands that play one game of a batch again, ready to paste into a shell.
#pragma once

#include <string>
#include <string_view>

#include "tools/lab/game_options.hpp"

namespace nightshift::lab {

// Quotes `word` as plain text that a shell reads back as exactly that one word.
std::string shell_word(std::string_view word);

// A `sim` command with all of these options but the seed, the runs and the outputs.
std::string command_to_play(const std::string& program, const GameOptions& game);

struct ShellCommands {
  std::string record;
  std::string watch;  // in a terminal
  std::string play;   // in the game
};

// `program` is the path or name by which the lab was called. The game is assumed to be in the same
// folder.
ShellCommands commands_to_see(const std::string& program, const GameOptions& game,
                              std::uint64_t seed, const std::string& replay);

}  // namespace nightshift::lab
