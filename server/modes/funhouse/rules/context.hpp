// The Context and ConstContext that Funhouse's systems take: the rules and the state, under short
// names.
#pragma once

#include "server/modes/funhouse/rules/state.hpp"
#include "server/sim/context.hpp"

namespace nightshift::funhouse {

template <typename GameState>
struct BasicContext {
  template <typename Part>
  using Like = sim::PartOf<GameState, Part>;

  BasicContext(const sim::Rules& game_rules, GameState& game_state)
      : rules(game_rules),
        tuning(rules.tuning.part<MazeTuning>()),
        state(game_state),
        mode_state(std::any_cast<Like<MazeState>&>(state.mode_state.value)),
        round(mode_state.round) {}

  // These three functions take a player's party, never Grinny's.
  Like<sim::Player>& player(Party party) const { return state.players[index_of(party)]; }
  Like<Seeker>& seeker(Party party) const { return round.seekers[index_of(party)]; }
  bool is_alive(Party party) const { return player(party).fate == sim::Fate::alive; }

  bool is_present(Party party) const {
    return party == Party::grinny ? round.grinny_in : player(party).fate != sim::Fate::vacant;
  }
  Like<Body>& body(Party party) const {
    return party == Party::grinny ? state.grinny.body : player(party).body;
  }
  const Physique& physique(Party party) const {
    return party == Party::grinny ? rules.tuning.grinny.physique : rules.tuning.player;
  }
  glm::vec3 feet(Party party) const { return body(party).position; }
  std::size_t cell(Party party) const { return round.cells[index_of(party)]; }
  bool is_duel() const { return mode_state.opponent == Opponent::duellist; }
  Party opponent_of(Party player) const { return is_duel() ? rival_of(player) : Party::grinny; }
  bool is_braced() const { return state.tick < round.brace.until; }
  int rounds_to_win() const {
    if (mode_state.opponent == Opponent::lurker) return 1;
    return is_duel() ? tuning.match.rounds_to_win : tuning.match.hunter_rounds_to_win;
  }

  const sim::Rules& rules;
  const MazeTuning& tuning;
  GameState& state;
  Like<MazeState>& mode_state;
  Like<Round>& round;
};

// For systems that only read the state.
using ConstContext = BasicContext<const sim::State>;

// For systems that change the state.
struct Context : sim::MutableContext<BasicContext> {
  using MutableContext::MutableContext;

  // Reports an event to one player only.
  void tell(Party party, std::string_view kind, glm::vec3 position) const {
    events.emit_to(hearers::player(entity_of(party)) | hearers::onlookers, kind, entity_of(party),
                   position);
  }
};

using hex_grid::centre_of;
using hex_grid::ring_of;
using hex_grid::sill_of;

}  // namespace nightshift::funhouse
