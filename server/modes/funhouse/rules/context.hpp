// What Funhouse's systems are handed: the rules and the state, under short names.
#pragma once

#include "server/modes/funhouse/rules/state.hpp"
#include "server/sim/context.hpp"

namespace nightshift::maze {

template <typename GameState>
struct Situation {
  template <typename Part>
  using Like = PartOf<GameState, Part>;

  Situation(const Rules& game_rules, GameState& game_state)
      : rules(game_rules),
        tuning(*rules.tuning.maze),
        state(game_state),
        own(std::any_cast<Like<MazeState>&>(state.own.value)),
        round(own.round) {}

  // These three are not for Grinny.
  Like<Player>& player(Party party) const { return state.players[index_of(party)]; }
  Like<Seeker>& seeker(Party party) const { return round.seekers[index_of(party)]; }
  bool is_alive(Party party) const { return player(party).fate == Fate::alive; }

  bool is_present(Party party) const {
    return party == Party::grinny ? round.grinny_in : player(party).fate != Fate::vacant;
  }
  Like<Body>& body(Party party) const {
    return party == Party::grinny ? state.grinny.body : player(party).body;
  }
  const Physique& physique(Party party) const {
    return party == Party::grinny ? rules.tuning.grinny.physique : rules.tuning.player;
  }
  glm::vec3 feet(Party party) const { return body(party).position; }
  std::size_t cell(Party party) const { return round.cells[index_of(party)]; }
  bool is_duel() const { return own.opponent == Opponent::duellist; }

  const Rules& rules;
  const MazeTuning& tuning;
  GameState& state;
  Like<MazeState>& own;
  Like<Round>& round;
};

// For what only reads the state.
using Facts = Situation<const State>;

// For what changes it.
struct Play : Unfolding<Situation> {
  using Unfolding::Unfolding;

  // Reports what only one player knows of.
  void tell(Party party, std::string_view kind, glm::vec3 position) const {
    tick.confide(hearers::player(entity_of(party)) | hearers::onlookers, kind, entity_of(party),
                 position);
  }
};

using honeycomb::centre_of;
using honeycomb::ring_of;
using honeycomb::sill_of;

}  // namespace nightshift::maze
