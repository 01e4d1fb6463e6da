// Tests the rules of balls, doors and furniture, and how the seed sets them.
#include <gmock/gmock.h>

#include <set>

#include "server/ai/nav_mesh.hpp"
#include "tests/server/modes/overtime/trick_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using testing::IsEmpty;
using testing::SizeIs;

TEST(Balls, MakeANoiseWhereTheyLandAndStopAtWalls) {
  TrickGame game;
  game.place_player(3, 7, east);
  game.press({.throw_ball = true});
  EXPECT_NE(find_kind(game.view().entities, "ball"), nullptr);
  game.run_until([&] { return game.noise() == "ball"; });
  const Noise noise = game.senses().noises.back();
  EXPECT_GT(noise.position.x, 11);
  EXPECT_EQ(noise.position.y, 0);
  EXPECT_EQ(noise.from, glm::vec3(3, 0, 7));

  game.place_player(3, 7, west);
  game.press({.throw_ball = true});
  game.run_for(2s);
  EXPECT_NEAR(game.events_of("ball_landed").at(1).position.x, 2, 1.5);
}

TEST(Balls, RunOutUntilThePitIsVisited) {
  TrickGame game;
  const int most = game.tricks().balls.most;
  for (int attempt = 0; attempt < most + 2; ++attempt) {
    game.press({.throw_ball = true});
    game.run_for(2s);
  }
  EXPECT_THAT(game.events_of("ball_thrown"), SizeIs(most));
  EXPECT_EQ(reading_of(game.view(), "balls"), 0);
  game.player().body.position = game.hideout("ball_pit").middle;
  game.run(1);
  EXPECT_EQ(reading_of(game.view(), "balls"), most);
}

TEST(Balls, WearOutGrinnysPatienceOnceEachIfTheyLedItAway) {
  const auto pressure_after = [](float pitch, float throttle = 0) {
    TrickGame game("director = {pressure_range = 0, relief_time = 9999}");
    game.place_player(3, 7, east);
    game.press({.pitch = pitch, .throw_ball = true});
    game.run_for(2s);
    game.grinny().body.position = game.events_of("ball_landed").at(0).position;
    game.command(sim::command::Drive{{.throttle = throttle}});
    game.run(30);
    return game.own().director.pressure / game.tricks().balls.pressure;
  };
  EXPECT_NEAR(pressure_after(0), 1, 0.01);
  EXPECT_EQ(pressure_after(-1), 0);
  EXPECT_EQ(pressure_after(0, 0.3F), 0) << "it only walked past";
}

TEST(Doors, StayOpenUntilShutAndThenHoldGrinnyOnce) {
  TrickGame game("director.pressure_range = 0");
  const std::size_t door = game.door().number;
  const glm::vec3 sill = game.door().block.at;
  game.place_player(sill.x, sill.z - 1.5F, south);
  game.run(1);
  game.place_player(sill.x, sill.z - 2.4F, south);
  game.run(1);
  ASSERT_TRUE(game.state.open_doors[door]);
  game.press({.use = true});
  EXPECT_EQ(game.noise(), "door");
  EXPECT_EQ(find_entity(game.view(), door_entity(door))->state, "latched");

  game.place_player(20, 2);
  game.place_grinny(sill.x, sill.z + 1, north);
  game.command(sim::command::Drive{{.yaw = north, .throttle = 1}});
  const Ticks held = game.run_until([&] { return game.state.open_doors[door]; });
  EXPECT_NEAR(to_seconds(held), to_seconds(game.tricks().doors.force_time), 0.2);
  EXPECT_THAT(game.events_of("door_battered"), SizeIs(testing::Gt(2)));

  game.place_grinny(2, 13);
  game.place_player(sill.x, sill.z - 2, south);
  game.press({.use = true});
  EXPECT_EQ(find_entity(game.view(), door_entity(door))->state, "broken");
}

TEST(Doors, CannotBeShutOnABody) {
  TrickGame game;
  const glm::vec3 sill = game.door().block.at;
  game.place_grinny(sill.x, sill.z);
  game.place_player(sill.x, sill.z - 2.2F, south);
  game.run(1);
  game.press({.use = true});
  EXPECT_TRUE(game.state.open_doors[game.door().number]);
}

TEST(Seeds, VaryLocksFurnitureAndLampsButCutNoRoomOff) {
  const sim::Rules rules =
      TrickGame::rules_with("latches.locked_share = 0.6\nfurniture.fallen_share = 0.5");
  ai::PathFinder paths(session::mesh_for(rules, "the level"));
  std::set<std::string> locks;
  std::set<std::uint32_t> lamps;
  std::set<bool> fallen;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const sim::State state = sim::start(rules, seed);
    locks.insert(overtime::state_of(state).locked.to_string());
    lamps.insert(overtime::state_of(state).lamp_pattern);
    fallen.insert(state.open_doors.any());
    paths.bar(overtime::barred_doors(rules, state));
    for (const glm::vec3 goal : {rules.places.grinny.at, rules.places.hiding_places[0]})
      EXPECT_TRUE(paths.measure(rules.places.spawns[0].at, goal).length) << seed;
  }
  EXPECT_THAT(locks, SizeIs(4)) << "none, or any one door of the ring";
  EXPECT_THAT(lamps, SizeIs(testing::Gt(35)));
  EXPECT_THAT(fallen, SizeIs(2));
}

TEST(Doors, ThatAreLockedOpenForNobodyAndLengthenTheWay) {
  TrickGame game;
  const glm::vec3 sill = game.door().block.at;
  ai::PathFinder paths(session::mesh_for(game.rules, "the level"));
  const auto way_through = [&] {
    paths.bar(overtime::barred_doors(game.rules, game.state));
    return paths.measure(sill - glm::vec3(0, 0, 2), sill + glm::vec3(0, 0, 2)).length.value_or(0);
  };
  EXPECT_NEAR(way_through(), 4, 0.1);
  game.own().locked.set(game.door().number);
  EXPECT_GT(way_through(), 18);
  game.place_player(sill.x, sill.z - 1, south);
  game.press({.use = true});
  EXPECT_FALSE(game.state.open_doors[game.door().number]);
  EXPECT_THAT(game.events_of("door_tried"), SizeIs(1));
}

TEST(Furniture, FallsOnlyWithinReachAfterItsCreakAndThenIsNoisyToCross) {
  TrickGame game;
  const Block& shelf = game.site().furniture.at(0).block;
  const auto out = [&](float metres) { return along(shelf.at, heading(shelf.yaw), metres); };
  ai::PathFinder paths(session::mesh_for(game.rules, "the level"));
  const auto way_past = [&] {
    paths.bar(overtime::barred_doors(game.rules, game.state));
    return paths.measure(out(-1), out(1)).length.value_or(0);
  };
  EXPECT_GT(way_past(), 4.5);
  game.grinny().body.position = out(2.5F);
  game.ask(Deed::topple);
  game.run_for(3s);
  EXPECT_THAT(game.events_of("furniture_creaked"), IsEmpty());
  game.grinny().body.position = out(1);
  game.run_for(3s);
  EXPECT_EQ(
      game.events_of("furniture_fell").at(0).tick - game.events_of("furniture_creaked").at(0).tick,
      game.tricks().furniture.topple_time);
  EXPECT_NEAR(way_past(), 2, 0.1);

  game.grinny().body.position = out(6);
  game.player().body.position = shelf.at;
  game.steer({.forward = 0.3F, .light = false});
  game.run(25);
  EXPECT_EQ(game.noise(), "wreckage");
}

}  // namespace
}  // namespace nightshift::THIS_FILE
