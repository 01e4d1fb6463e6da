// Tests the rules of hiding: hideouts, breath and Grinny's search.
#include <gmock/gmock.h>

#include "server/sim/senses.hpp"
#include "tests/server/modes/overtime/trick_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using testing::IsEmpty;
using testing::SizeIs;

TEST(Hiding, MakesAPlayerStillDarkAndUnseenInEachKindOfPlace) {
  for (const std::string_view kind : {"locker", "table", "ball_pit"}) {
    TrickGame game;
    game.hide_in(kind);
    ASSERT_EQ(game.view().entities[0].pose, "hidden") << kind;
    EXPECT_EQ(game.events_of("hideout_entered").at(0).facts.topic, kind);
    game.bring_grinny_to(kind, 1);
    game.steer({.forward = 1, .light = true, .hold_breath = true});
    game.run_for(3s);
    EXPECT_EQ(game.player().body.position, game.hideout(kind).front);
    EXPECT_FALSE(game.player().flashlight.shining || game.grinny().seen);
    EXPECT_THAT(game.senses().players, IsEmpty());
    EXPECT_EQ(game.noise(), "");
    EXPECT_EQ(game.state.phase, Phase::playing);
  }
}

TEST(Hiding, LetsAPlayerLookRound) {
  TrickGame game;
  game.hide_in("table");
  game.steer({.yaw = 1, .pitch = -0.5F});
  game.run(1);
  ASSERT_TRUE(game.player().hidden);
  EXPECT_EQ(game.player().body.yaw, 1);
  EXPECT_EQ(game.player().body.pitch, -0.5F);
}

TEST(Hiding, IsOfferedOnlyNearAFreePlaceThatOneFaces) {
  TrickGame game;
  const Hideout locker = game.hideout("locker");
  const auto offer = [&](float gap, float yaw) {
    const glm::vec3 feet = along(locker.front, heading(locker.yaw), gap);
    game.place_player(feet.x, feet.z, yaw);
    return game.view().self->facts.topic;
  };
  EXPECT_EQ(offer(1, north), "hide");
  EXPECT_EQ(offer(1, south), "");
  EXPECT_EQ(offer(2, north), "");
  game.command(sim::command::Join{sim::Seat{1}});
  game.place_player(locker.front.x, locker.front.z, north, sim::Seat{1});
  game.steer({.use = true}, sim::Seat{1});
  game.run(1);
  EXPECT_EQ(offer(1, north), "") << "a friend is inside";
}

TEST(Hiding, IsLearntOfByGrinnyOnlyAsThePlayerComesOut) {
  TrickGame game;
  game.hide_in("table");
  game.run_for(1s);
  game.press({.use = true});
  EXPECT_FALSE(game.player().hidden);
  EXPECT_FALSE(sim::reaches_grinny(game.events_of("hideout_entered").at(0)));
  const Event left = game.events_of("hideout_left").at(0);
  EXPECT_TRUE(sim::reaches_grinny(left) && left.is_for(sim::player_entity(sim::Seat{0})));
}

TEST(Hiding, KeepsTheHintsBlunt) {
  TrickGame game;
  game.hide_in("table");
  game.run_for(1min);
  EXPECT_GE(game.senses().hint.value().radius, 5);
}

TEST(Breath, IsHeardOnlyFromNearAndRunsOutWithAGasp) {
  TrickGame game;
  game.hide_in("locker");
  game.bring_grinny_to("locker", game.tricks().breath.range + 0.5F);
  game.run(1);
  EXPECT_EQ(game.noise(), "");
  game.hold_breath();
  const Ticks held = game.run_until([&] { return !game.noise().empty(); });
  EXPECT_NEAR(to_seconds(held), to_seconds(game.tricks().breath.hold), 0.05);
  EXPECT_THAT(game.events_of("gasp"), SizeIs(1));
  game.bring_grinny_to("locker", 2);
  game.run_for(1s);
  EXPECT_EQ(game.noise(), "breath") << "it cannot be held again at once";
}

TEST(Search, IsMadeByAnyScriptThatWalksUpToBreathing) {
  TrickGame game;
  game.hide_in("locker");
  game.bring_grinny_to("locker", 1);
  EXPECT_EQ(game.giveaway(), "breath");
  EXPECT_GE(game.events_of("caught").at(0).tick - game.events_of("hideout_rattled").at(0).tick, 1s);
}

TEST(Search, CanBeBoltedFromAndSpoilsThePlaceForAWhile) {
  TrickGame game;
  game.hide_in("locker");
  game.hold_breath();
  game.run_for(1s);
  game.bring_grinny_to("locker", 1.1F);
  game.ask(Deed::search);
  game.run(20);
  EXPECT_EQ(find_entity(game.view(), sim::grinny_entity)->pose, "searching");
  game.press({.use = true});
  game.steer({.forward = 1, .yaw = east});
  game.run_for(2s);
  EXPECT_THAT(game.events_of("hideout_opened"), SizeIs(1));
  ASSERT_EQ(game.state.phase, Phase::playing);

  game.place_grinny(2, 13);
  game.hide_in("locker");
  EXPECT_FALSE(game.player().hidden);
  game.run_for(game.tricks().hideouts.spoilt_for);
  game.hide_in("locker");
  EXPECT_TRUE(game.player().hidden);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
