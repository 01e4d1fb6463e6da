// Tests the rules that bind Grinny, whatever its controller asks for.
#include <gmock/gmock.h>

#include <cmath>

#include "server/sim/perception.hpp"
#include "tests/support/classic_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::SizeIs;

// By their order in the level.
constexpr sim::HauntId far_north{0};   // (0, -14)
constexpr sim::HauntId by_the_pit{4};  // (7, 5)
constexpr sim::HauntId far_south{5};   // (0, 10)

bool seen(glm::vec2 grinny, const Input& input, const std::vector<Block>& blocks = {}) {
  ClassicGame game = hunt(blocks);
  game.place_grinny(grinny.x, grinny.y);
  game.steer(input);
  game.run(1);
  return game.grinny().seen;
}

bool jumps(ClassicGame& game, sim::HauntId haunt) {
  const std::uint32_t before = game.grinny().teleports;
  game.command(sim::command::Drive{{.yaw = game.grinny().body.yaw, .teleport = haunt}});
  game.run(1);
  return game.grinny().teleports != before;
}

TEST(Grace, GrinnyNeitherMovesNorCatchesUntilTick900ButIsSolid) {
  ClassicGame game;
  game.place_player(0, -12);
  game.steer({.forward = 1, .light = false});
  for (int tick = 0; tick < 899; ++tick) {
    game.command(sim::command::Drive{{west, 1, far_south}});
    game.run(1);
  }
  EXPECT_EQ(game.grinny().state, sim::GrinnyState::dormant);
  EXPECT_EQ(game.grinny().body.position, glm::vec3(0, 0, -14));
  EXPECT_NEAR(game.player().body.position.z, -13.25, 0.002);
  EXPECT_EQ(game.state.phase, Phase::playing);
  game.run(1);
  EXPECT_EQ(game.events_of(event_kind::grinny_woke).at(0).tick, Ticks(900));
  EXPECT_EQ(game.state.phase, Phase::caught);
}

TEST(Stalking, ItWalksOnlyForwardsAndNoFasterThanItsSpeed) {
  for (const auto& [throttle, distance] :
       {std::pair{1.0F, 3.6}, {50.0F, 3.6}, {-1.0F, 0.0}, {NAN, 0.0}}) {
    ClassicGame game = hunt();
    game.command(sim::command::Drive{{south, throttle}});
    game.run(60);
    EXPECT_NEAR(game.grinny().body.position.z + 14, distance, 1e-3) << throttle;
  }
}

TEST(Stalking, ItTurnsAtTwoAndAHalfRadiansASecond) {
  ClassicGame game = hunt();
  game.place_grinny(0, -14, north);
  game.command(sim::command::Drive{{.yaw = 3}});
  game.run(30);
  EXPECT_NEAR(game.grinny().body.yaw, 1.25, 1e-4);
}

TEST(Stalking, ItWhispersEverySixToFourteenSeconds) {
  ClassicGame game = hunt();
  game.run(std::int64_t{60} * 600);
  const sim::Events whispers = game.events_of(event_kind::whisper);
  ASSERT_GT(whispers.size(), 40);
  for (std::size_t i = 1; i < whispers.size(); ++i) {
    EXPECT_THAT((whispers[i].tick - whispers[i - 1].tick).count(),
                testing::AllOf(testing::Ge(360), testing::Le(840)));
  }
}

TEST(Seen, WithinSixteenInTheBeamOrThreeWithout) {
  EXPECT_TRUE(seen({0, -7}, {})) << "through an open shelf";
  EXPECT_TRUE(seen({0, -7.9F}, {}));
  EXPECT_FALSE(seen({0, -8.1F}, {}));
  EXPECT_TRUE(seen({0, 5.1F}, {.light = false}));
  EXPECT_FALSE(seen({0, 4.9F}, {.light = false}));
}

TEST(Seen, WithinThirtyFiveDegreesOfTheViewPitchIncluded) {
  EXPECT_TRUE(seen({0, -2}, {.yaw = from_degrees(34)}));
  EXPECT_FALSE(seen({0, -2}, {.yaw = from_degrees(36)}));
  EXPECT_FALSE(seen({0, 6}, {.yaw = south})) << "being close is not enough";
  // From ten metres its head is 3.4 degrees up, and its feet are 9.1 down.
  EXPECT_TRUE(seen({0, -2}, {.pitch = from_degrees(38)}));
  EXPECT_FALSE(seen({0, -2}, {.pitch = from_degrees(39)}));
  EXPECT_TRUE(seen({0, -2}, {.pitch = from_degrees(-44)}));
  EXPECT_FALSE(seen({0, -2}, {.pitch = from_degrees(-45)}));
  EXPECT_TRUE(seen({0, 6}, {.yaw = from_degrees(34.8F)}))
      << "only the point at eye level is in the cone";
}

TEST(Seen, NotThroughAWall) {
  EXPECT_FALSE(seen({0, -2}, {}, {{.at = {0, 0, 0}, .size = {4, 5, 0.2F}}}));
}

TEST(Seen, NotWhileTheBeamFlickers) {
  ClassicGame game;
  game.place_grinny(0, -2);
  game.run(game.player().flashlight.fails.count() - 1);
  EXPECT_TRUE(game.grinny().seen);
  game.run(1);
  EXPECT_FALSE(game.grinny().seen);
}

TEST(Teleport, NeedsHalfASecondUnseenAndLandsWithAWhisper) {
  ClassicGame game = hunt();
  game.place_grinny(0, -2);
  game.run(60);
  EXPECT_FALSE(jumps(game, by_the_pit));
  game.steer({.light = false});
  game.run(28);
  EXPECT_FALSE(jumps(game, by_the_pit));
  EXPECT_TRUE(jumps(game, by_the_pit));
  EXPECT_EQ(game.grinny().body.position, glm::vec3(7, 0, 5));
  EXPECT_EQ(game.events_of(event_kind::teleport).at(0).position, glm::vec3(0, 0, -2));
  EXPECT_EQ(game.events.back(), (Event{game.state.tick, "whisper", sim::grinny_entity, {7, 0, 5}}));
}

TEST(Teleport, IsStoppedByAGlanceOnTheSameTick) {
  ClassicGame game = hunt();
  game.place_grinny(0, -2);
  game.steer({.light = false});
  game.run(60);
  game.steer({.light = true});
  EXPECT_FALSE(jumps(game, by_the_pit));
}

TEST(Teleport, NeedsSixSecondsSinceTheLast) {
  ClassicGame game = hunt();
  game.place_player(0, 0, west);
  game.run(30);
  ASSERT_TRUE(jumps(game, far_south));
  game.run(358);
  EXPECT_FALSE(jumps(game, far_north));
  EXPECT_TRUE(jumps(game, far_north));
}

TEST(Teleport, LandsOnlyOnAHauntThatIsClearOfThePlayerAndOffTheirView) {
  const auto allowed = [](glm::vec2 player, float degrees, sim::HauntId haunt) {
    ClassicGame game = hunt();
    game.place_player(player.x, player.y, from_degrees(degrees));
    game.run(30);
    return jumps(game, haunt);
  };
  EXPECT_TRUE(allowed({0, 4.9F}, 0, far_south));
  EXPECT_FALSE(allowed({0, 5.1F}, 0, far_south)) << "within five metres";
  EXPECT_TRUE(allowed({0, 4}, 119, far_south));
  EXPECT_FALSE(allowed({0, 4}, 121, far_south)) << "within sixty degrees";
  EXPECT_FALSE(allowed({0, 4}, 180, far_north)) << "it is there already";
  EXPECT_FALSE(allowed({0, 4}, 180, sim::HauntId{6}));
}

TEST(Teleport, AnyPlayersGazeOrNearnessForbidsIt) {
  ClassicGame game = hunt();
  game.command(sim::command::Join{sim::Seat{1}});
  game.place_player(0, 0, west);
  game.place_player(0, -5, north, sim::Seat{1});
  game.run(60);
  EXPECT_FALSE(jumps(game, far_south));
  game.place_player(0, 8, west, sim::Seat{1});
  game.run(60);
  EXPECT_FALSE(jumps(game, far_south));
  EXPECT_TRUE(jumps(game, by_the_pit));
}

TEST(Catch, IsAtOneAndAHalfMetresWithNothingSolidBetween) {
  const auto caught = [](glm::vec2 player, glm::vec2 grinny) {
    ClassicGame game = hunt();
    game.place_player(player.x, player.y);
    game.place_grinny(grinny.x, grinny.y);
    game.run(1);
    return game.state.phase == Phase::caught;
  };
  EXPECT_FALSE(caught({0, 8}, {0, 6.49F}));
  EXPECT_TRUE(caught({0, 8}, {0, 6.51F}));
  EXPECT_FALSE(caught({1.3F, 2.76F}, {1.91F, 1.6F})) << "across the corner of a shelf";
  EXPECT_TRUE(caught({-2, 6}, {-0.8F, 6})) << "the platform is no shelter";
}

TEST(Death, TakesTheControlsForcesTheLightOnAndLastsThreeAndAHalfSeconds) {
  ClassicGame game = hunt();
  game.place_grinny(0, 7);
  game.steer({.light = false});
  game.run(1);
  const Body body = game.player().body;
  game.steer({.forward = -1, .yaw = 1, .light = false});
  game.run(209);
  EXPECT_EQ(game.state.phase, Phase::caught);
  EXPECT_EQ(game.grinny().state, sim::GrinnyState::attacking);
  EXPECT_EQ(game.player().body, body);
  EXPECT_TRUE(game.player().flashlight.shining);
  game.run(1);
  EXPECT_EQ(game.state.phase, Phase::lost);
  EXPECT_THAT(game.events_of(event_kind::caught), SizeIs(1));
}

TEST(Death, TheHuntGoesOnWhileAnyoneIsLeft) {
  ClassicGame game = hunt();
  game.command(sim::command::Join{sim::Seat{1}});
  game.place_player(9, 0, north, sim::Seat{1});
  game.place_grinny(0, 7);
  game.run(211);
  EXPECT_EQ(game.player(0).fate, sim::Fate::lost);
  EXPECT_EQ(game.state.phase, Phase::playing);
  EXPECT_EQ(game.grinny().state, sim::GrinnyState::stalking);
  game.command(sim::command::Leave{sim::Seat{1}});
  game.run(1);
  EXPECT_EQ(game.state.phase, Phase::lost);
}

TEST(Death, CannotBeUndoneByLeavingAndJoiningAgain) {
  ClassicGame game = hunt();
  game.command(sim::command::Join{sim::Seat{1}});
  game.place_grinny(0, 7);
  game.run(1);
  game.command(sim::command::Leave{sim::Seat{0}});
  game.command(sim::command::Join{sim::Seat{0}});
  EXPECT_EQ(game.player(0).fate, sim::Fate::lost);
}

TEST(Threat, RisesWhenGrinnyWakesAndAsItNears) {
  ClassicGame game = hunt();
  const auto threat = [&] { return sim::threat_to(game.rules, game.player(), game.grinny()); };
  EXPECT_EQ(threat(), 0);
  game.run(1);
  EXPECT_FLOAT_EQ(threat(), 0.25F);
  game.place_grinny(0, 0);
  EXPECT_GT(threat(), 0.4F);
  game.place_grinny(0, 6.5F);
  EXPECT_FLOAT_EQ(threat(), 1);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
