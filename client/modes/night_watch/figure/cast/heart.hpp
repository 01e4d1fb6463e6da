// The rate of a clockwork heart, shared by the animation and the sound.
#pragma once

#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::figure::cast {

// Beats a second, given the owner's state. A beat falls whenever this rate times the game time in
// seconds is a whole number.
constexpr double heart_rate(std::string_view state) {
  if (state == entity_state::husk || state == entity_state::prowling) return 0;
  if (state == entity_state::run_down) return 0.4;
  return state == entity_state::raging ? 2.6 : 1;
}

}  // namespace nightshift::figure::cast
