// How a large mode hands its systems the state: read-only, or with the means to change it.
#pragma once

#include <type_traits>

#include "server/sim/rules.hpp"

namespace nightshift {

// A part of the state, as const as the whole is.
template <typename GameState, typename Part>
using PartOf = std::conditional_t<std::is_const_v<GameState>, const Part, Part>;

// A mode's Situation gives short names to the parts of a State, or of a const one. This is the
// first with somewhere to report events, and it can be passed wherever the second is wanted.
template <template <typename GameState> typename Situation>
struct Unfolding : Situation<State> {
  Unfolding(const Rules& game_rules, State& game_state, const Happenings& happenings)
      : Situation<State>(game_rules, game_state),
        tick(happenings),
        facts_(game_rules, game_state) {}

  operator const Situation<const State>&() const { return facts_; }

  Happenings tick;

 private:
  Situation<const State> facts_;
};

}  // namespace nightshift
