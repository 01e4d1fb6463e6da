#include "tools/lab/game_files.hpp"

#include <fmt/core.h>

#include "shared/process/interruption.hpp"
#include "shared/process/program.hpp"
#include "tools/lab/bots/bot_choice.hpp"

namespace nightshift::lab {

std::string path_for_seed(std::string pattern, std::uint64_t seed) {
  for (std::size_t at = 0; (at = pattern.find(seed_placeholder, at)) != std::string::npos;)
    pattern.replace(at, seed_placeholder.size(), std::to_string(seed));
  return pattern;
}

void guard_game_files(FileGuard& guard, const GameOptions& game) {
  session::guard_content(guard, game.content);
  guard.reads(game.inputs, "--inputs");
  if (is_script_path(game.bot)) guard.reads(game.bot, "--bot");
  if (game.trace.empty() && game.record.empty()) return;
  for (std::size_t run = 0; run < game.runs; ++run) {
    const std::uint64_t seed = game.seed.value_or(0) + run;
    guard.writes(path_for_seed(game.trace, seed), "--trace");
    guard.writes(path_for_seed(game.record, seed), "--record");
    process::end_if_interrupted();
  }
}

void finish_file(OutputFile& file, bool is_all) {
  if (is_all) return file.commit();
  if (const std::string written = file.commit_beside_old(); written != file.path())
    process::print_notice(
        fmt::format("{} is left as it was; the new one is {}", file.path(), written));
}

}  // namespace nightshift::lab
