// A round of Funhouse with no brain and a door in every wall, for a test to arrange and then run.
#pragma once

#include "server/modes/funhouse/rules/state.hpp"
#include "server/sim/views.hpp"
#include "tests/support/classic_game.hpp"

namespace nightshift {

inline constexpr sim::Seat first{0};
inline constexpr sim::Seat second{1};

// From the middle cell, the next to the north is centred at z = -4.6, through a sill at z = -2.3.
struct BareFunhouseGame : ClassicGame {
  explicit BareFunhouseGame(const std::string& opponent, const std::string& tuning = "")
      : ClassicGame(arranged(tuning)) {
    if (opponent == opponent_kind::player) command(sim::command::Join{second});
    command(sim::command::Begin{{.opponent = opponent}});
  }

  static sim::Rules arranged(const std::string& tuning) {
    modes::RuleFiles files = modes::built_in_rule_files(funhouse_name);
    files.tuning.push_back({"plain.toml", R"(grinny.grace = 0
      maze = {layout.door_share = 1, camera.charge = 0, lamp = {late_share = 0, stutter_share = 0}})"});
    files.tuning.push_back({"test.toml", tuning});
    return modes::parse_rules(files);
  }

  const funhouse::MazeState& own() const { return *funhouse::maze_of(state); }

  View view(sim::Seat seat = first) const {
    View filled;
    sim::fill_view(rules, state, seat, filled);
    return filled;
  }

  bool sees(EntityId body, sim::Seat seat = first) const {
    return find_entity(view(seat), body) != nullptr;
  }

  float light(sim::Seat seat = first) const {
    return find_kind(view(seat).entities, entity_kind::lamp)->progress;
  }

  // The sounds of others that a player has been told of.
  sim::Events heard(std::string_view kind, sim::Seat seat = first) const {
    sim::Events found = events_of(kind);
    sim::keep_heard(sim::player_entity(seat), found);
    std::erase_if(found, [](const Event& event) { return event.entity != EntityId::none; });
    return found;
  }

  // Presses the flash button for one tick.
  void flash(sim::Seat seat, Ticks shown = Ticks(0)) {
    Input& input = player(sim::index_of(seat)).input;
    input.flash = true;
    input.shown = static_cast<std::uint32_t>(shown.count());
    run(1);
    input.flash = false;
  }

  // Runs until the round has a verdict, and returns the verdict.
  const funhouse::Verdict& verdict() {
    for (int tick = 0; tick < 600 && own().stage != funhouse::Stage::verdict; ++tick) run(1);
    return own().round.verdict.value();
  }
};

// Face to face in the middle cell, 3 m apart, and there for long enough to be in every memory.
inline BareFunhouseGame stand_off(const std::string& tuning = "") {
  BareFunhouseGame game("player", tuning);
  game.place_player(0, 1.5F, north, first);
  game.place_player(0, -1.5F, south, second);
  game.run(30);
  return game;
}

}  // namespace nightshift
