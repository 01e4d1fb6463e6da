// A game of Overtime with no brain, for a test to arrange and then run.
#pragma once

#include "server/modes/overtime/rules/state.hpp"
#include "server/sim/senses.hpp"
#include "server/sim/views.hpp"
#include "tests/support/classic_game.hpp"

namespace nightshift {

inline constexpr std::string_view asleep = "grinny.grace = 9999";
inline constexpr std::string_view awake = "grinny.grace = 0";

// The flashlight never flickers, nothing starts fallen or locked, and Grinny stands on its marker.
// With no `level`, the game is in the hall.
inline sim::Rules overtime_rules(std::string_view tuning, std::string_view level = "") {
  modes::RuleFiles files = modes::built_in_rule_files("overtime");
  files.tuning.push_back({"calm.toml", R"(
    flicker = {gap_min = 9999, gap_max = 9999}
    furniture.fallen_share = 0
    latches.locked_share = 0)"});
  files.tuning.push_back({"test.toml", std::string(tuning)});
  if (!level.empty()) files.level = {"level.toml", std::string(level)};
  return modes::parse_rules(files);
}

struct OvertimeGame : ClassicGame {
  explicit OvertimeGame(std::string_view tuning, std::uint64_t seed = 1)
      : OvertimeGame(overtime_rules(tuning), seed) {}
  explicit OvertimeGame(sim::Rules game_rules, std::uint64_t seed = 1)
      : ClassicGame(std::move(game_rules), seed) {
    command(sim::command::PlaceGrinny{rules.places.grinny.at, rules.places.grinny.yaw});
  }

  overtime::OvertimeState& own() { return overtime::state_of(state); }
  const sim::Tuning& tuning() const { return rules.tuning; }
  void run_for(Ticks time) { run(time.count()); }

  template <typename Condition>
  Ticks run_until(Condition reached) {
    const Ticks began = state.tick;
    while (!reached() && !has_ended(state.phase) && state.tick - began < std::chrono::minutes(2))
      run(1);
    return state.tick - began;
  }

  void fetch_tape() {
    run_until([&] { return own().errand.stage == overtime::TapeStage::hidden; });
    player().body.position = own().errand.position;
    run(1);
  }

  void stand_at_machine(float z, Input input = {.yaw = east, .use = true}) {
    place_player(10.3F, z, input.yaw);
    steer(input);
  }

  View view(std::optional<sim::Seat> seat = sim::Seat{0}) const {
    View view;
    sim::fill_view(rules, state, seat, view);
    return view;
  }

  Senses senses() const {
    Senses senses;
    sim::fill_senses(rules, state, senses);
    return senses;
  }

  float grinnys_speed() {
    command(sim::command::Drive{{.yaw = grinny().body.yaw, .throttle = 1}});
    const glm::vec3 before = grinny().body.position;
    run(1);
    command(sim::command::Drive{{.yaw = grinny().body.yaw}});
    return flat_distance(before, grinny().body.position) * ticks_per_second;
  }
};

}  // namespace nightshift
