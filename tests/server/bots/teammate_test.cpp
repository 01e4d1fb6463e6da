// Tests how the bots that the server plays behave beside a person.
#include <gmock/gmock.h>

#include "server/session/game.hpp"
#include "tests/support/classic_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;

constexpr sim::Seat person{0};

// A person who stands still and two bots, in a hall where Grinny sleeps.
struct Team {
  explicit Team(std::string_view mode) : game(calm_setup(mode), 1, {&person, 1}) {
    game.apply(sim::command::Join{sim::Seat{1}, true});
    game.apply(sim::command::Join{sim::Seat{2}, true});
  }

  static std::shared_ptr<const session::Setup> calm_setup(std::string_view mode) {
    const std::shared_ptr<const session::Setup> setup = session::load_setup(mode, {});
    session::load_bot_kit(*setup);
    return session::retuned(*setup, std::array{TextFile{"calm.toml", "grinny.grace = 9999"}});
  }

  // Returns the share of the time for which two of the players stood in each other.
  double run(Ticks time) {
    int crowded = 0;
    for (const Ticks end = state().tick + time; state().tick < end && !has_ended(state().phase);) {
      sim::Events events;
      game.advance(events);
      crowded += std::min({gap(0, 1), gap(0, 2), gap(1, 2)}) < 0.7F ? 1 : 0;
    }
    return crowded / static_cast<double>(time.count());
  }

  void load_tape(glm::vec3 near) {
    game.apply(
        sim::command::Preset{.part = sim::command::Preset::Part::loaded_tape, .position = near});
  }

  float gap(std::size_t one, std::size_t other) const {
    return flat_distance(state().players[one].body.position, state().players[other].body.position);
  }
  const sim::State& state() const { return game.state(); }

  session::Game game;
};

TEST(Teammates, FindEveryTapeButLeaveTheExitToThePerson) {
  Team team("classic");
  EXPECT_LT(team.run(40s), 0.1);
  EXPECT_TRUE(team.state().progress.exit_open);
  EXPECT_EQ(team.state().phase, Phase::playing);
  team.game.apply(sim::command::Leave{person});
  team.run(20s);
  EXPECT_EQ(team.state().phase, Phase::won);
}

TEST(Teammates, TakeOverATapeThatThePersonHasLeftInAMachineWithoutCrowding) {
  Team team("overtime");
  team.load_tape({11, 0, -12});
  EXPECT_LT(team.run(35s), 0.1);
  EXPECT_GE(team.state().progress.collected.count(), 1U);
}

TEST(Teammates, StandGuardWhileThePersonRewinds) {
  Team team("overtime");
  team.load_tape({11, 0, 12});
  team.game.apply(sim::command::PlacePlayer{person, {10.2F, 0, 12}, east});
  team.game.apply(sim::command::Steer{person, {.yaw = east, .use = true}});
  team.run(12s);
  for (const std::size_t bot : {1U, 2U}) {
    EXPECT_THAT(team.gap(0, bot), testing::AllOf(testing::Gt(1.2F), testing::Lt(5.0F)));
    EXPECT_FALSE(team.state().players[bot].input.use);
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
