// How a large mode hands its systems the state: read-only, or with the means to change it.
#pragma once

#include <type_traits>

#include "server/sim/rules.hpp"

namespace nightshift::sim {

// A part of the state, as const as the whole is.
template <typename GameState, typename Part>
using PartOf = std::conditional_t<std::is_const_v<GameState>, const Part, Part>;

// A mode's BasicContext gives short names to the parts of a State, or of a const one. This is the
// first with somewhere to report events, and it can be passed wherever the second is wanted.
template <template <typename GameState> typename BasicContext>
struct MutableContext : BasicContext<State> {
  MutableContext(const Rules& game_rules, State& game_state, const EventSink& happenings)
      : BasicContext<State>(game_rules, game_state),
        events(happenings),
        as_const_(game_rules, game_state) {}

  operator const BasicContext<const State>&() const { return as_const_; }

  EventSink events;

 private:
  BasicContext<const State> as_const_;
};

}  // namespace nightshift::sim
