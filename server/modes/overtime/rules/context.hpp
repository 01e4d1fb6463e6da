// The Context and ConstContext that Overtime's systems take: the rules and the state, under short
// names.
#pragma once

#include "server/modes/overtime/rules/site.hpp"
#include "server/sim/context.hpp"
#include "shared/modes/overtime/kinds.hpp"

namespace nightshift::overtime {

template <typename GameState>
struct BasicContext {
  template <typename Part>
  using Like = sim::PartOf<GameState, Part>;

  BasicContext(const sim::Rules& game_rules, GameState& game_state)
      : rules(game_rules),
        tuning(rules.tuning.part<TrickTuning>()),
        site(site_of(rules)),
        state(game_state),
        mode_state(state_of(state)),
        grinny(state.grinny) {}

  Like<sim::Player>& player(sim::Seat seat) const { return state.players[sim::index_of(seat)]; }
  Like<Watchman>& watchman(sim::Seat seat) const {
    return mode_state.watchmen[sim::index_of(seat)];
  }
  glm::vec3 feet(sim::Seat seat) const { return player(seat).body.position; }
  bool is_alive(sim::Seat seat) const { return player(seat).fate == sim::Fate::alive; }

  const sim::Rules& rules;
  const TrickTuning& tuning;
  const Site& site;
  GameState& state;
  Like<OvertimeState>& mode_state;
  Like<sim::Grinny>& grinny;
};

// For systems that only read the state.
using ConstContext = BasicContext<const sim::State>;

// For systems that change the state.
struct Context : sim::MutableContext<BasicContext> {
  using MutableContext::MutableContext;

  // Reports an event of a player's, where the player stands.
  void report(std::string_view kind, sim::Seat seat) const {
    events.report(kind, sim::player_entity(seat), feet(seat));
  }

  // Grinny hears a player, if it is hunting and within `range`.
  void make_noise(sim::Seat seat, sim::Sound sound, float range) const {
    if (grinny.state == sim::GrinnyState::stalking &&
        glm::distance(grinny.body.position, feet(seat)) <= range) {
      mode_state.overheard[sim::index_of(seat)] = {sound, feet(seat), events.now};
    }
  }
};

}  // namespace nightshift::overtime
