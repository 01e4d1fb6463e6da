#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <limits>
#include <set>

#include "server/modes/built_in.hpp"
#include "server/modes/rule_files.hpp"
#include "shared/world/movement.hpp"
#include "shared/world/random.hpp"

namespace nightshift::THIS_FILE {
namespace {

constexpr Physique walker{0.35F, 1.75F, 1.6F, 0.35F, 4.5F, 40, 9.8F};
const Block floor_block{.at = {0, -1, 0}, .size = {40, 1, 40}};

struct Walk {
  explicit Walk(std::vector<Block> blocks) : solids(Level{.blocks = std::move(blocks)}) {}

  void go(const Input& input, int ticks) {
    for (; ticks > 0; --ticks) move_player(body, sanitised(input), walker, {solids, open, others});
  }

  Solids solids;
  DoorSet open;
  std::vector<Bystander> others;
  Body body;
};

TEST(Geometry, TrigonometryAgreesWithTheLibrary) {
  for (int step = -700; step <= 700; ++step) {
    const float angle = static_cast<float>(step) / 100;
    ASSERT_NEAR(sine(angle), std::sin(angle), 1e-6) << angle;
    ASSERT_NEAR(cosine(angle), std::cos(angle), 1e-6) << angle;
    const float y = 3 * std::sin(angle);
    const float x = 3 * std::cos(angle);
    ASSERT_NEAR(arctangent(y, x), std::atan2(y, x), 1e-6) << angle;
  }
}

TEST(Geometry, YawZeroFacesNorthAndGrowsToTheLeft) {
  EXPECT_EQ(heading(0), glm::vec2(0, -1));
  EXPECT_NEAR(heading(pi / 2).x, -1, 1e-6);
  EXPECT_NEAR(bearing({0, 0, 0}, {5, 0, 0}), -pi / 2, 1e-6);
  EXPECT_NEAR(turn_towards(3, -3, 0.1F), 3.1F, 1e-6) << "the short way is across the south";
}

TEST(Random, DrawsBothEndsOfARangeAndNothingOutside) {
  Random random = random_stream(0, 0);
  std::set<Ticks::rep> drawn;
  for (int i = 0; i < 200; ++i) drawn.insert(random.between(Ticks(3), Ticks(6)).count());
  EXPECT_EQ(drawn, (std::set<Ticks::rep>{3, 4, 5, 6}));
  EXPECT_NE(random_stream(0, 0).next(), random_stream(0, 1).next());
}

TEST(Movement, ReachesFullSpeedWithinNineTicksAndNoMoreOnADiagonal) {
  for (const float strafe : {0.0F, 1.0F}) {
    Walk walk({floor_block});
    walk.go({.forward = 1, .strafe = strafe}, 9);
    EXPECT_NEAR(glm::length(walk.body.velocity), 4.5, 1e-4);
    EXPECT_EQ(walk.body.position.x > 0, strafe > 0) << "a positive strafe is to the right";
  }
}

TEST(Movement, SlidesAlongATurnedWall) {
  Walk walk({floor_block, {.at = {0, 0, -2}, .size = {30, 3, 0.2F}, .yaw = pi / 4}});
  walk.go({.forward = 1}, 120);
  const glm::vec3 at = walk.body.position;
  EXPECT_GT(at.x, 2);
  EXPECT_NEAR((at.x + at.z + 2) / std::sqrt(2.0F), 0.45, 0.002) << "it touches the wall's face";
}

TEST(Movement, StepsUpALowBlockButNotAHighOne) {
  for (const float height : {0.35F, 0.4F}) {
    Walk walk({floor_block, {.at = {0, 0, -5}, .size = {6, height, 6}}});
    walk.go({.forward = 1}, 60);
    EXPECT_EQ(walk.body.position.y, height <= walker.step_height ? height : 0);
    EXPECT_EQ(walk.body.position.z < -2, height <= walker.step_height);
  }
}

TEST(Movement, ClimbsARampToAnotherFloorAndFallsOffItsEnd) {
  Walk walk({floor_block,
             {.at = {0, 0, -5}, .size = {2, 3, 8}, .ramp = true},
             {.at = {0, 2.8F, -11}, .size = {4, 0.2F, 4}}});
  walk.go({.forward = 1}, 150);
  EXPECT_FLOAT_EQ(walk.body.position.y, 3);
  walk.go({.forward = 1}, 45);
  EXPECT_GT(walk.body.position.y, 1) << "a fall takes time";
  walk.go({}, 60);
  EXPECT_EQ(walk.body.position.y, 0);
  walk.go({.forward = 1, .yaw = pi}, 120);
  EXPECT_NEAR(walk.body.position.z, -9.35, 0.01) << "under the upper floor, to the ramp's high end";
}

TEST(Movement, WillNotStepUpWhereThereIsNoHeadroom) {
  Walk walk({floor_block,
             {.at = {0, 0, -5}, .size = {6, 0.3F, 6}},
             {.at = {0, 1.9F, -5}, .size = {6, 1, 6}}});
  walk.go({.forward = 1}, 60);
  EXPECT_GT(walk.body.position.z, -1.66);
}

TEST(Movement, OnlyAClosedDoorBlocksBodiesAndSight) {
  Walk walk({floor_block, {.at = {0, 0, -2}, .size = {2, 2.2F, 0.1F}, .door = true}});
  walk.go({.forward = 1}, 60);
  EXPECT_NEAR(walk.body.position.z, -1.6, 0.002);
  EXPECT_TRUE(walk.solids.blocks_sight({0, 1, 0}, {0, 1, -5}, walk.open));
  walk.open.set(0);
  walk.go({.forward = 1}, 60);
  EXPECT_LT(walk.body.position.z, -4);
  EXPECT_FALSE(walk.solids.blocks_sight({0, 1, 0}, {0, 1, -5}, walk.open));
}

TEST(Movement, ABodyThatStartsInsideAnotherCanLeave) {
  Walk walk({floor_block});
  walk.others = {{{0, 0, -0.1F}, 0.4F}};
  walk.go({.forward = -1}, 30);
  EXPECT_GT(walk.body.position.z, 1.5);
}

TEST(Sight, PassesOverTheLowEndOfARampButNotThroughTheHighEnd) {
  const Solids solids(Level{.blocks = {{.size = {2, 3, 8}, .ramp = true}}});
  EXPECT_FALSE(solids.blocks_sight({-5, 1.6F, 3}, {5, 1.6F, 3}, {}));
  EXPECT_TRUE(solids.blocks_sight({-5, 1.6F, -3}, {5, 1.6F, -3}, {}));
}

// The properties below try the same cases on every run, unless RC_PARAMS says otherwise. They
// measure with the library's trigonometry, and with none of Solids.
[[maybe_unused]] const int seeded = setenv("RC_PARAMS", "seed=1997", 0);

double depth_inside(const Block& block, glm::vec3 feet) {
  const double dx = feet.x - block.at.x;
  const double dz = feet.z - block.at.z;
  const double yaw = block.yaw;
  const double across = std::abs(dx * std::cos(yaw) - dz * std::sin(yaw)) - block.size.x / 2;
  const double along = std::abs(dx * std::sin(yaw) + dz * std::cos(yaw)) - block.size.z / 2;
  const double sideways = walker.radius - std::hypot(std::max(across, 0.0), std::max(along, 0.0));
  return std::min<double>(
      {sideways, block.at.y + block.size.y - feet.y, feet.y + walker.height - block.at.y});
}

rc::Gen<float> between(int low, int high) {
  return rc::gen::map(rc::gen::resize(100, rc::gen::inRange(low * 100, high * 100)),
                      [](int hundredths) { return static_cast<float>(hundredths) / 100; });
}

float any_control() {
  using Limits = std::numeric_limits<float>;
  const auto wild = rc::gen::element(Limits::quiet_NaN(), Limits::infinity(), Limits::max(), -1e30F,
                                     Limits::denorm_min());
  return *rc::gen::weightedOneOf<float>({{8, between(-4, 4)}, {1, wild}});
}

void wander(const std::vector<Block>& blocks, glm::vec3 from, Bystander other) {
  Walk walk(blocks);
  walk.body.position = from;
  walk.others = {other};
  for (int leg = 0; leg < 25; ++leg) {
    const Input input{any_control(), any_control(), any_control(), any_control()};
    for (int tick = *rc::gen::resize(100, rc::gen::inRange(1, 90)); tick > 0; --tick) {
      const glm::vec3 before = walk.body.position;
      walk.go(input, 1);
      const glm::vec3 now = walk.body.position;
      double deepest = 0;
      for (const Block& block : blocks) deepest = std::max(deepest, depth_inside(block, now));
      // Each assertion is slow, so one is reached only when it will fail.
      if (flat_distance(before, now) <= 0.0751F && deepest < 0.002) continue;
      RC_ASSERT(flat_distance(before, now) <= 0.0751F);
      RC_ASSERT(deepest < 0.002);
    }
  }
}

RC_GTEST_PROP(Movement, NoInputPutsABodyInsideTheRoomsSolidsOrAboveItsSpeed, ()) {
  static const Level level = modes::parse_level(modes::built_in_file("wee_worlds.toml"));
  const Marker marker = *rc::gen::elementOf(level.markers);
  RC_PRE(marker.kind != "exit" && marker.kind != "tape_player");  // no body fits on those
  const glm::vec3 from = marker.at;
  wander(level.blocks, from, {from + glm::vec3(*between(-3, 3), 0, *between(-3, 3)), 0.4F});
}

RC_GTEST_PROP(Movement, NorAmongAnyClutterOfTurnedBoxes, ()) {
  std::vector<Block> blocks{{.at = {0, -1, 0}, .size = {390, 1, 390}}};
  while (blocks.size() < 25) {
    const Block box{
        .at = {*between(-6, 6), *rc::gen::element(0.0F, 0.0F, 1.9F), *between(-6, 6)},
        .size = {*between(0, 4), *rc::gen::element(0.2F, 0.34F, 0.6F, 3.0F), *between(0, 2)},
        .yaw = *between(-3, 3)};
    blocks.push_back(depth_inside(box, {0, 0, 0}) > 0 ? blocks.front() : box);
  }
  wander(blocks, {0, 0, 0}, {{1, 0, 1}, 0.4F});
}

}  // namespace
}  // namespace nightshift::THIS_FILE
