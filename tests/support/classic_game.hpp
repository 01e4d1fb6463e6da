// A game of Classic with no brain, for a test to arrange and then run.
#pragma once

#include <string>

#include "server/modes/rule_files.hpp"
#include "server/sim/step.hpp"

namespace nightshift {

// The built-in rules, with TOML added to the tuning and blocks added to the level.
inline sim::Rules rules_of(std::string_view mode, const std::string& tuning = "",
                           const std::vector<Block>& blocks = {}) {
  modes::RuleFiles files = modes::built_in_rule_files(mode);
  files.tuning.push_back({"test.toml", tuning});
  sim::Rules rules = modes::parse_rules(files);
  rules.level.blocks.insert(rules.level.blocks.end(), blocks.begin(), blocks.end());
  return {rules.mode, rules.level, rules.tuning};
}

inline sim::Rules classic_rules(const std::string& tuning = "",
                                const std::vector<Block>& blocks = {}) {
  return rules_of("classic", tuning, blocks);
}

inline constexpr float north = 0;
inline constexpr float west = pi / 2;
inline constexpr float south = pi;
inline constexpr float east = -pi / 2;

struct ClassicGame {
  explicit ClassicGame(sim::Rules game_rules = classic_rules(), std::uint64_t seed = 1)
      : rules(std::move(game_rules)), state(sim::start(rules, seed)) {
    command(sim::command::Join{sim::Seat{0}});
  }

  sim::Player& player(std::size_t seat = 0) { return state.players.at(seat); }
  sim::Grinny& grinny() { return state.grinny; }

  void command(const sim::Command& command) { sim::apply(rules, state, command); }
  void steer(const Input& input, sim::Seat seat = sim::Seat{0}) {
    command(sim::command::Steer{seat, input});
  }

  void place_player(float x, float z, float yaw = north, sim::Seat seat = sim::Seat{0}) {
    player(sim::index_of(seat)).body = {.position = {x, 0, z}, .yaw = yaw};
    steer({.yaw = yaw}, seat);
  }

  void place_grinny(float x, float z, float yaw = south) {
    grinny().body = {.position = {x, 0, z}, .yaw = yaw};
    grinny().intent = {.yaw = yaw};
  }

  void run(std::int64_t ticks) {
    for (; ticks > 0; --ticks) sim::step(rules, state, {}, events);
  }

  std::vector<Event> events_of(std::string_view kind) const {
    std::vector<Event> found = events;
    std::erase_if(found, [&](const Event& event) { return event.kind != kind; });
    return found;
  }

  sim::Rules rules;
  sim::State state;
  sim::Events events;
};

// Grinny is awake from the first tick, and the flashlight never fails.
inline ClassicGame hunt(const std::vector<Block>& blocks = {}) {
  return ClassicGame(
      classic_rules("grinny.grace = 0\nflicker = {gap_min = 999, gap_max = 999}", blocks));
}

}  // namespace nightshift
