// What `sim` and `bot` are asked to play.
#pragma once

#include <optional>
#include <string>

#include "server/session/setup.hpp"
#include "server/sim/command.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift {

struct GameOptions {
  std::string mode = "classic";
  ContentPaths content;
  std::optional<std::uint64_t> seed;  // of the first run; run i uses seed + i
  std::size_t runs = 1;
  std::optional<std::size_t> threads;  // for `sim`; by default, one for each core
  std::string bot = "careful";
  std::string inputs;  // a file, in place of the bot
  std::optional<std::uint32_t> max_ticks;
  std::string trace;  // paths, in which {seed} is replaced
  std::string record;
  std::optional<Choices> choices;  // for Night Watch and Funhouse
};

inline std::uint32_t tick_limit(const GameOptions& game) {
  constexpr std::uint32_t hour = 3600 * ticks_per_second;
  if (game.max_ticks) return *game.max_ticks;
  if (game.mode != night_watch_name) return hour;
  // With every round run to its end, the longest night takes over an hour.
  return game.choices && game.choices->campaign ? 6 * hour : 2 * hour;
}

// What `--against` takes for the mode's own script, and what the results call it.
inline constexpr std::string_view built_in_script = "built-in";

inline std::string script_name(const GameOptions& game) {
  return plain_text(game.content.script.empty() ? built_in_script : game.content.script);
}

}  // namespace nightshift
