// The beat of a clockwork heart. Picture and sound both keep to it.
#pragma once

#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::figure::cast {

// Beats a second, by its owner's state. One falls whenever this times the game's seconds is whole.
constexpr double heart_rate(std::string_view state) {
  if (state == entity_state::husk || state == entity_state::prowling) return 0;
  if (state == entity_state::run_down) return 0.4;
  return state == entity_state::raging ? 2.6 : 1;
}

}  // namespace nightshift::figure::cast
