// Tests what noise costs against Grinny, and the rounds of a game against the hunter.
#include <gtest/gtest.h>

#include "tests/server/modes/funhouse/funhouse_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using funhouse::Cause;
using funhouse::Party;

// The player is at the north door of the middle cell, with Grinny in line behind it.
BareFunhouseGame behind_the_door(const std::string& tuning = "") {
  BareFunhouseGame game("hunter", tuning);
  game.place_player(0, -1.2F);
  game.place_grinny(0, -4.6F);
  game.run(20);
  return game;
}

// Returns whether a flash hits.
bool photographs(BareFunhouseGame& game) {
  game.flash(first);
  return game.own().round.seekers[0].photograph.value().subject == Party::grinny;
}

std::string grinnys_pose(const BareFunhouseGame& game) {
  return find_entity(game.view(), sim::grinny_entity)->pose;
}

void let_grinny_catch(BareFunhouseGame& game) {
  game.place_player(0, 1);
  game.place_grinny(0, 0);
  ASSERT_EQ(game.verdict().cause, Cause::caught);
}

TEST(MazeNoise, APeekGetsThePhotograph) {
  BareFunhouseGame game = behind_the_door();
  game.steer({.use = true});
  game.run(60);
  EXPECT_EQ(grinnys_pose(game), "");
  EXPECT_TRUE(game.heard(event_kind::giggle).empty());
  EXPECT_TRUE(photographs(game));
}

TEST(MazeNoise, TheHunterFreezesForLongerAtAPeekThanForOneWhoWalksIn) {
  const auto moment_after = [](float grinnys_x, float forward) {
    BareFunhouseGame game = behind_the_door();
    game.place_grinny(grinnys_x, -4.2F);
    game.steer({.forward = forward, .use = true});
    while (!game.sees(sim::grinny_entity) && game.state.tick < Ticks(600)) game.run(1);
    return game.own().round.grinny_held - game.state.tick;
  };
  EXPECT_EQ(moment_after(0, 0), Ticks(48));
  EXPECT_EQ(moment_after(1.8F, 0.5F), Ticks(30));
}

TEST(MazeNoise, AShoveSpoilsItAndThePlayerIsShownWhy) {
  BareFunhouseGame game = behind_the_door();
  game.steer({.shove = true});
  game.run(2);
  EXPECT_EQ(game.heard(event_kind::giggle).size(), 1);
  game.run(58);
  EXPECT_EQ(grinnys_pose(game), pose_kind::hiding_face);
  EXPECT_FALSE(photographs(game));
  EXPECT_LT(game.own().round.grinny_held, game.state.tick) << "its eyes were covered";

  let_grinny_catch(game);
  EXPECT_EQ(game.view().panels.at(0).facts.topic, event_kind::door_shoved);
  EXPECT_EQ(grinnys_pose(game), pose_kind::hiding_face) << "in the photograph";
}

TEST(MazeNoise, OneNoiseWearsOffAndManyAddUpToALimit) {
  BareFunhouseGame game = behind_the_door(
      "maze = {doors.rest = 60, lamp.life = 60, grinny = {braced_time = 2, longest_brace = 5}}");
  game.steer({.shove = true});
  game.run(122);
  EXPECT_EQ(grinnys_pose(game), "");

  game.place_player(-1.8F, 0, -pi / 2);
  game.steer({.forward = 1, .yaw = -pi / 2});
  while (game.events_of(event_kind::footfall).size() < 3 && game.state.tick < Ticks(600))
    game.run(1);
  EXPECT_EQ(game.own().round.brace.until - game.state.tick, Ticks(300));
}

TEST(MazeNoise, ANoiseThatGrinnyCannotHearCostsNothing) {
  BareFunhouseGame game = behind_the_door("maze.sound.shove = 2");
  game.steer({.shove = true});
  game.run(30);
  EXPECT_TRUE(photographs(game));
}

TEST(MazeNoise, ItHidesItsFaceForAsLongAsTheLampIsDead) {
  BareFunhouseGame game("hunter", "maze.lamp.life = 1");
  game.place_player(0, 1.5F);
  game.place_grinny(0, -1.5F);
  game.run(1200);
  EXPECT_FALSE(photographs(game));
  let_grinny_catch(game);
  EXPECT_EQ(game.view().panels.at(0).facts.topic, event_kind::lamp_died);
}

TEST(MazeNoise, AScriptsSoundIsPlacedNoMoreExactlyThanAnyOther) {
  BareFunhouseGame game = behind_the_door();
  game.command(sim::command::Drive{{.sound = Utterance::growl}});
  game.run(1);
  sim::Events growls = game.events_of(event_kind::growl);
  sim::keep_heard(sim::player_entity(first), growls);
  ASSERT_EQ(growls.size(), 1);
  EXPECT_EQ(growls[0].entity, EntityId::none);
  EXPECT_NEAR(growls[0].position.z, -2.3, 0.01);
}

TEST(HunterMatch, ACatchCostsOneRoundAndTheFirstToEnoughRoundsWins) {
  BareFunhouseGame game("hunter", "maze.match.hunter_rounds_to_win = 2");
  let_grinny_catch(game);
  EXPECT_EQ(game.state.phase, Phase::playing);
  EXPECT_EQ(reading_of(game.view(), gauge_kind::grinny_score), 1);
  EXPECT_FALSE(is_duel(game.view()));
  for (int round = 2; round <= 3; ++round) {
    game.run(241);
    ASSERT_EQ(reading_of(game.view(), gauge_kind::round), round);
    ASSERT_EQ(game.state.phase, Phase::playing);
    game.place_player(0, 1.5F);
    game.place_grinny(0, -1.5F);
    game.run(2);
    ASSERT_TRUE(photographs(game));
    game.verdict();
  }
  EXPECT_EQ(game.state.phase, Phase::won);
}

TEST(HunterMatch, TuningGivesOneRoundInWhichAShoveIsFree) {
  BareFunhouseGame game =
      behind_the_door("maze = {match.hunter_rounds_to_win = 1, grinny.longest_brace = 0}");
  game.steer({.shove = true});
  game.run(30);
  EXPECT_TRUE(photographs(game));
  game.verdict();
  EXPECT_EQ(game.state.phase, Phase::won);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
