// The Context and ConstContext that Night Watch's systems take: the rules, the building and the
// state, under short names.
#pragma once

#include "server/modes/night_watch/rules/building.hpp"
#include "server/modes/night_watch/rules/state.hpp"
#include "server/sim/context.hpp"

namespace nightshift::night_watch {

template <typename GameState>
struct BasicContext {
  template <typename Part>
  using Like = sim::PartOf<GameState, Part>;

  BasicContext(const sim::Rules& game_rules, GameState& game_state)
      : rules(game_rules),
        building(std::any_cast<const Building&>(rules.places.mode_places)),
        tuning(rules.tuning.part<NightTuning>()),
        state(game_state),
        mode_state(std::any_cast<Like<NightState>&>(state.mode_state.value)),
        player(state.players[0]) {}

  const NightPlan& plan() const { return tuning.nights[mode_state.clock.night]; }
  glm::vec3 feet() const { return player.body.position; }
  glm::vec3 eye() const { return feet() + glm::vec3(0, rules.tuning.player.eye_height, 0); }
  bool in_office() const { return mode_state.room == building.office.room; }
  bool on_round() const {
    return mode_state.stage == Stage::round || mode_state.stage == Stage::rage ||
           mode_state.stage == Stage::finale;
  }
  const std::string& room_name(std::uint32_t room) const { return building.rooms[room].name; }
  const std::string& member_name(std::size_t member) const { return tuning.cast.names[member]; }

  // Whether nothing opaque stands between the player's eyes and a point.
  bool has_line_to(glm::vec3 point) const {
    return !rules.solids.blocks_sight(eye(), point, state.open_doors);
  }

  const sim::Rules& rules;
  const Building& building;
  const NightTuning& tuning;
  GameState& state;
  Like<NightState>& mode_state;
  Like<sim::Player>& player;
};

// For systems that only read the state.
using ConstContext = BasicContext<const sim::State>;

// For systems that change the state.
struct Context : sim::MutableContext<BasicContext> {
  using MutableContext::MutableContext;

  // Reports an event that happens to the player.
  void report(std::string_view kind, std::uint32_t count = 0) const {
    events.report(kind, sim::player_entity(sim::Seat{0}), feet(), count);
  }

  // Whether a whole second of the game ends on this tick.
  bool on_the_second() const { return events.now.count() % ticks_per_second == 0; }

  // A random index below `count`.
  std::uint32_t draw(std::size_t count) const {
    return static_cast<std::uint32_t>(mode_state.random.below(count));
  }
};

}  // namespace nightshift::night_watch
