// The base of a mode's Context and ConstContext, which give the mode's systems writable or
// read-only access to the state.
#pragma once

#include <type_traits>

#include "server/sim/rules.hpp"

namespace nightshift::sim {

// `Part`, made const if `GameState` is const.
template <typename GameState, typename Part>
using PartOf = std::conditional_t<std::is_const_v<GameState>, const Part, Part>;

// A mode's BasicContext gives short names to the parts of a State or a const State. MutableContext
// is BasicContext<State> plus an event sink, and converts to BasicContext<const State>.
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
