// Tests the rules for players: the start, tapes, the exit, the flashlight, seats and the pause.
#include <gmock/gmock.h>

#include "server/sim/state_hash.hpp"
#include "tests/support/classic_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::SizeIs;

const std::vector<glm::vec2> tapes{{8, 8}, {-9.5, -12}, {9, -10}, {-5, 6.5}, {2, -14}, {-10, 2}};

void visit(ClassicGame& game, glm::vec2 place, sim::Seat seat = sim::Seat{0}) {
  game.place_player(place.x, place.y, north, seat);
  game.run(1);
}

TEST(Shift, StartsInTheSouthFacingGrinnyWithTheLightOn) {
  ClassicGame game;
  EXPECT_EQ(game.player().body, (Body{.position = {0, 0, 8}}));
  EXPECT_TRUE(game.player().flashlight.shining);
  EXPECT_EQ(game.grinny().body.position, glm::vec3(0, 0, -14));
  EXPECT_NEAR(std::abs(game.grinny().body.yaw), pi, 1e-6);
}

TEST(Shift, WallsShelvesAndMachinesStopAPlayer) {
  struct Case {
    glm::vec2 from;
    float yaw;
    glm::vec2 stop;
  };
  for (const Case& walk : {Case{{0, 8}, north, {0, 2.75}}, Case{{0, 8}, south, {0, 15.65}},
                           Case{{5, 0}, east, {10.65, 0}}, Case{{5, 3}, east, {11.65, 3}}}) {
    ClassicGame game;
    game.place_player(walk.from.x, walk.from.y);
    game.steer({.forward = 1, .yaw = walk.yaw});
    game.run(200);
    EXPECT_LT(glm::distance(flat(game.player().body.position), walk.stop), 0.005);
  }
}

TEST(Shift, APlayerStepsOntoThePlatformAndWadesThroughTheBallPit) {
  ClassicGame game;
  game.steer({.forward = 1, .yaw = west});
  game.run(60);
  EXPECT_FLOAT_EQ(game.player().body.position.y, 0.3F);
  game.steer({.forward = 1, .yaw = east});
  game.run(200);
  EXPECT_EQ(game.player().body.position.y, 0);
  EXPECT_GT(game.player().body.position.x, 9);
}

TEST(Tapes, AreCollectedWithinReachAndOnlyOnce) {
  ClassicGame game;
  visit(game, {8, 6.79F});
  EXPECT_TRUE(game.state.progress.collected.none());
  visit(game, {8, 6.81F});
  game.run(5);
  EXPECT_EQ(
      game.events_of(event_kind::tape_collected),
      (sim::Events{{Ticks(2), "tape_collected", sim::player_entity(sim::Seat{0}), {8, 0, 8}, 1}}));
}

TEST(Tapes, CannotBeTakenThroughAWallOrFromAnotherFloor) {
  ClassicGame game(classic_rules("", {{.at = {8, 0, 7.6F}, .size = {1, 3, 0.1F}},
                                      {.at = {2, 2.4F, -14}, .size = {2, 0.2F, 2}}}));
  visit(game, {8, 7});
  game.player().body.position = {2, 2.6F, -14};
  game.run(1);
  EXPECT_TRUE(game.state.progress.collected.none());
}

TEST(Exit, OpensWithTheSixthTapeAndWinsWithinTwoMetres) {
  ClassicGame game;
  for (const glm::vec2 tape : tapes) {
    visit(game, {0, 15});
    EXPECT_EQ(game.state.phase, Phase::playing);
    EXPECT_FALSE(game.state.progress.exit_open);
    visit(game, tape);
  }
  EXPECT_THAT(game.events_of(event_kind::exit_opened), SizeIs(1));
  visit(game, {0, 13.69F});
  EXPECT_EQ(game.state.phase, Phase::playing);
  visit(game, {0, 13.71F});
  EXPECT_EQ(game.state.phase, Phase::won);

  const std::uint64_t ending = sim::state_hash(game.state);
  game.steer({.forward = 1});
  game.run(10);
  EXPECT_EQ(sim::state_hash(game.state), ending) << "nothing happens after the end";
}

TEST(Flashlight, FollowsItsSwitch) {
  ClassicGame game;
  for (const bool on : {false, true}) {
    game.steer({.light = on});
    game.run(1);
    EXPECT_EQ(game.player().flashlight.shining, on);
  }
}

TEST(Flashlight, FlickersForUpToEightTenthsOfASecondAfterAWarning) {
  ClassicGame game(classic_rules("grinny.grace = 9999"));
  std::vector<int> spells;
  for (bool was_shining = true; spells.size() < 60;
       was_shining = game.player().flashlight.shining) {
    game.run(1);
    if (game.player().flashlight.shining) continue;
    if (was_shining) {
      spells.push_back(0);
      ASSERT_EQ(game.events.back().kind, event_kind::flicker_warning);
      ASSERT_EQ(game.state.tick - game.events.back().tick, Ticks(36));
    }
    ++spells.back();
  }
  EXPECT_LE(std::ranges::max(spells), 48);
  EXPECT_GT(std::ranges::max(spells), 30) << "a long one lets Grinny go";
}

TEST(Flashlight, NeverFailsUnannouncedJustAfterBeingSwitchedOn) {
  ClassicGame game;
  const Ticks fails = game.player().flashlight.fails;
  game.steer({.light = false});
  game.run(fails.count() - 1);
  game.steer({.light = true});
  game.run(2);
  EXPECT_TRUE(game.player().flashlight.shining);
  EXPECT_THAT(game.events_of(event_kind::flicker_warning), SizeIs(0));
}

TEST(Doors, OpenForWhoeverIsNearAndCloseBehindThem) {
  ClassicGame game(classic_rules("", {{.at = {0, 0, 12}, .size = {2, 2.4F, 0.1F}, .door = true}}));
  game.run(1);
  EXPECT_FALSE(game.state.open_doors[0]);
  game.steer({.forward = 1, .yaw = south});
  game.run(40);
  EXPECT_TRUE(game.state.open_doors[0]);
  game.run(80);
  EXPECT_GT(game.player().body.position.z, 15);
  EXPECT_FALSE(game.state.open_doors[0]);
}

TEST(LateInput, HoldsTheBodyStillAndLosesNoSpeed) {
  ClassicGame prompt;
  ClassicGame late;
  for (int tick = 0; tick < 20; ++tick) {
    for (ClassicGame* game : {&prompt, &late}) {
      game->steer({.forward = 1});
      game->run(1);
    }
    late.command(sim::command::Wait{sim::Seat{0}});
    late.run(1);
  }
  EXPECT_EQ(late.player().body, prompt.player().body);
}

TEST(Pause, StopsASoloGameAndLeavesNoTrace) {
  ClassicGame plain;
  ClassicGame paused;
  paused.command(sim::command::Pause{true});
  paused.run(100);
  EXPECT_EQ(paused.state.tick, Ticks(0));
  paused.command(sim::command::Pause{false});
  plain.run(10);
  paused.run(10);
  EXPECT_EQ(sim::state_hash(paused.state), sim::state_hash(plain.state));
}

TEST(Pause, EndsWhenASecondPlayerJoinsAndIsThenDenied) {
  ClassicGame game;
  game.command(sim::command::Pause{true});
  game.command(sim::command::Join{sim::Seat{1}});
  EXPECT_FALSE(game.state.paused);
  game.command(sim::command::Pause{true});
  EXPECT_FALSE(game.state.paused);
}

TEST(Seats, PlayersShareTheTapesAndOneEscapeWins) {
  ClassicGame game;
  game.command(sim::command::Join{sim::Seat{1}});
  for (std::size_t tape = 0; tape < tapes.size(); ++tape)
    visit(game, tapes[tape], sim::all_seats[tape % 2]);
  visit(game, {0, 15}, sim::Seat{1});
  EXPECT_EQ(game.state.phase, Phase::won);
  EXPECT_EQ(game.player(0).fate, sim::Fate::alive);
  EXPECT_EQ(game.player(1).fate, sim::Fate::escaped);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
