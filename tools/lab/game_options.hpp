// What `sim` and `bot` are asked to play.
#pragma once

#include <optional>
#include <string>

#include "server/session/setup.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {

inline constexpr std::uint32_t default_max_ticks = 3600 * ticks_per_second;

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
};

// What `--against` takes for the mode's own script, and what the results call it.
inline constexpr std::string_view built_in_script = "built-in";

inline std::string script_name(const GameOptions& game) {
  return plain_text(game.content.script.empty() ? built_in_script : game.content.script);
}

}  // namespace nightshift
