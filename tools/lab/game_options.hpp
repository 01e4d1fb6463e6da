// The options that say which games `sim` and `bot` play.
#pragma once

#include <optional>
#include <string>

#include "server/session/setup.hpp"
#include "server/sim/command.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::lab {

struct GameOptions {
  std::string mode{modes::all_modes().front()->rules.name};
  session::ContentPaths content;
  std::optional<std::uint64_t> seed;  // of the first run; run i uses seed + i
  std::size_t runs = 1;
  std::optional<std::size_t> threads;  // for `sim`; by default, one for each core
  std::string bot = "careful";         // a built-in bot's name, or a script's path
  std::string inputs;                  // a file, in place of the bot
  std::optional<std::uint32_t> max_ticks;
  std::string trace;  // paths, in which {seed} is replaced
  std::string record;
  std::optional<sim::Choices> choices;  // in a mode that has any
  bool tell = false;                    // a bot's script is told where Grinny is
};

std::uint32_t tick_limit(const GameOptions& game);

// The name of the mode's built-in script, both for `--against` and in the results.
inline constexpr std::string_view built_in_script = "built-in";

inline std::string script_name(const GameOptions& game) {
  return plain_text(game.content.script.empty() ? built_in_script : game.content.script);
}

}  // namespace nightshift::lab
