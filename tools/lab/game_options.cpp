#include "tools/lab/game_options.hpp"

#include "tools/lab/modes/registry.hpp"

namespace nightshift::lab {

std::uint32_t tick_limit(const GameOptions& game) {
  const Ticks usual = lab_mode(game.mode).tick_limit(game.choices.value_or(sim::Choices()));
  return game.max_ticks.value_or(static_cast<std::uint32_t>(usual.count()));
}

}  // namespace nightshift::lab
