#include "tools/lab/report/shell_commands.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "shared/text/plain_text.hpp"
#include "tools/lab/modes/registry.hpp"

namespace nightshift::lab {
namespace {

bool needs_no_quotes(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9') ||
         std::string_view("+,-./:=_").find(letter) != std::string_view::npos;
}

}  // namespace

std::string shell_word(std::string_view word) {
  if (!word.empty() && std::ranges::all_of(word, needs_no_quotes)) return std::string(word);
  std::string quoted;
  if (plain_text(word, word.size()) == word) {
    for (const char letter : word) quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
    return "'" + quoted + "'";
  }
  // A page cannot carry control characters or stray bytes, so they are spelt out.
  for (const char letter : word) {
    quoted += needs_no_quotes(letter) ? std::string(1, letter)
                                      : fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
  }
  return "$'" + quoted + "'";
}

std::string command_to_play(const std::string& program, const GameOptions& game) {
  std::string command = shell_word(program) + " sim";
  const auto flag = [&](std::string_view name, const std::string& value) {
    if (!value.empty()) command += fmt::format(" {} {}", name, shell_word(value));
  };
  flag("--mode", game.mode);
  if (game.choices) {
    for (const std::string& argument :
         lab_mode(game.mode).choices.describe(*game.choices).arguments)
      command += " " + shell_word(argument);
  }
  flag("--bot", game.inputs.empty() ? game.bot : "");
  if (game.tell) command += " --tell";
  flag("--inputs", game.inputs);
  flag("--level", game.content.level);
  for (const std::string& tuning : game.content.tuning) flag("--tuning", tuning);
  flag("--script", game.content.script);
  for (const auto& [name, value] : game.content.params)
    flag("--param", fmt::format("{}={}", name, value));
  if (game.max_ticks) flag("--max-ticks", std::to_string(*game.max_ticks));
  return command;
}

ShellCommands commands_to_see(const std::string& program, const GameOptions& game,
                              std::uint64_t seed, const std::string& replay) {
  const std::string record = fmt::format("{} --seed {} --record {}", command_to_play(program, game),
                                         seed, shell_word(replay));
  const std::string client = std::filesystem::path(program).replace_filename("nightshift");
  return {record, fmt::format("{} watch {}", shell_word(program), shell_word(replay)),
          fmt::format("{} --replay {}", shell_word(client), shell_word(replay))};
}

}  // namespace nightshift::lab
