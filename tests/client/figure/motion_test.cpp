#include "client/figure/grinny/motion.hpp"

#include <gtest/gtest.h>

#include "shared/world/geometry.hpp"
#include "shared/world/random.hpp"

namespace nightshift::figure::grinny::THIS_FILE {
namespace {

constexpr float platform_height = 0.3F;

// A platform lies across the way, from 4 to 11 m north of the start.
float floor_at(glm::vec3 point) { return point.z < -4 && point.z > -11 ? platform_height : 0; }

struct Walk {
  Direction now{.awake_for = 10};
  Motion motion{now, floor_at};
  std::vector<glm::vec3> footfalls;

  void step(float dt, float speed, float turn_rate = 0) {
    now.seconds += dt;
    now.yaw = wrap_angle(now.yaw + turn_rate * dt);
    now.position += view_direction(now.yaw, 0) * speed * dt;
    now.position.y = floor_at(now.position);
    for (const glm::vec3 footfall : motion.advance(now, floor_at)) footfalls.push_back(footfall);
  }

  void run(float seconds, float speed, int rate = 60) {
    for (long i = 0; i < std::lround(seconds * static_cast<float>(rate)); ++i) {
      step(1.0F / static_cast<float>(rate), speed);
    }
  }

  glm::vec3 joint(Bone bone, glm::vec3 rest) const {
    return carried(posed(motion.pose()).bones[bone], rest);
  }
  glm::vec3 ankle(std::size_t side) const {
    return joint(bone::foot[side], on_side(leg.tip, side));
  }
  glm::vec3 fingertip(std::size_t side) const {
    return joint(bone::hand[side], on_side(arm.tip - glm::vec3(0, hand_length, 0), side));
  }
  float gaze() const { return wrap_angle(now.yaw + motion.pose().head.yaw); }
};

TEST(GrinnyWalk, TheLastFootDownStaysWhereItLandedThroughStartsStopsTurnsAndThePlatform) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random{seed};
    Walk walk;
    walk.run(2, 3.6F);
    for (int leg_of_route = 0; leg_of_route < 12; ++leg_of_route) {
      const float speed = std::array{0.0F, 0.8F, 1.6F, 3.6F, 4.8F, 6.0F}[random.below(6)];
      const float turn_rate = random.below(2) == 0 ? 0 : random.between(-2.5F, 2.5F);
      for (int frame = 0; frame < 40; ++frame) {
        walk.step(1.0F / 60, speed, turn_rate);
        const glm::vec3 sole = walk.footfalls.back();
        const glm::vec3 ankle = sole + glm::vec3(0, leg.tip.y, 0);
        ASSERT_FLOAT_EQ(sole.y, floor_at(sole));
        ASSERT_LT(
            std::min(glm::distance(walk.ankle(0), ankle), glm::distance(walk.ankle(1), ankle)),
            0.002F)
            << "seed " << seed << " at " << walk.now.seconds;
      }
    }
  }
}

TEST(GrinnyWalk, TakesTheSameLongStepsAtAnyFrameRate) {
  Walk reference;
  reference.run(10, 3.6F);
  EXPECT_NEAR(static_cast<double>(reference.footfalls.size()), 31, 3);
  for (const int rate : {15, 30, 144}) {
    Walk walk;
    walk.run(10, 3.6F, rate);
    EXPECT_NEAR(static_cast<double>(walk.footfalls.size()),
                static_cast<double>(reference.footfalls.size()), 1);
  }
}

TEST(GrinnyWalk, CreepsWithItsHandsUpAndItsHeadOverAndRushesLowWithItsJawWide) {
  const auto after = [](float speed) {
    Walk walk;
    walk.run(2.5F, speed);
    return walk.motion.pose();
  };
  const Pose creep = after(0.8F);
  const Pose lope = after(3.6F);
  const Pose rush = after(5.5F);
  EXPECT_GT(creep.hands[0].wrist.y, lope.hands[0].wrist.y + 0.7F);
  EXPECT_GT(creep.head.roll, 0.4F);
  EXPECT_LT(rush.pelvis.pitch, lope.pelvis.pitch - 0.3F);
  EXPECT_GT(rush.jaw, lope.jaw + 0.25F);
}

TEST(GrinnyWalk, StopsSteppingWhenItStands) {
  Walk walk;
  walk.run(1, 3.6F);
  walk.run(2, 0);
  walk.footfalls.clear();
  walk.run(5, 0);
  EXPECT_TRUE(walk.footfalls.empty());
}

TEST(GrinnyWalk, DragsItsFingersBehindItUntilItsPreyIsNearlyInReach) {
  Walk walk;
  walk.run(5, 3.6F);
  for (int frame = 0; frame < 60; ++frame) {
    walk.step(1.0F / 60, 3.6F);
    for (const std::size_t side : both_sides) {
      ASSERT_NEAR(walk.fingertip(side).y, 0.1F, 0.12F);
      ASSERT_GT(walk.fingertip(side).z, walk.now.position.z - 0.2F);
    }
  }
  const float shut = walk.motion.pose().jaw;
  walk.now.prey = walk.now.position + glm::vec3(0, 1.6F, -2);
  walk.run(1, 0);
  EXPECT_GT(walk.fingertip(1).y, 1.3F);
  EXPECT_LT(walk.fingertip(1).z, walk.now.position.z - 0.8F);
  EXPECT_GT(walk.motion.pose().jaw, shut + 0.1F);
}

TEST(GrinnyHead, FollowsItsPreyLate) {
  Walk walk;
  walk.now.prey = {0, 1.6F, -8};
  walk.run(2, 0);
  walk.now.prey = {-8, 1.6F, 0};
  walk.run(0.05F, 0);
  EXPECT_LT(walk.gaze(), 0.6F);
  walk.run(1.5F, 0);
  EXPECT_NEAR(walk.gaze(), pi / 2, 0.2F);
}

TEST(GrinnyHead, TwitchesOnceItIsAwake) {
  const auto sharpest_turn = [](std::optional<float> awake_for) {
    Walk walk{.now = {.awake_for = awake_for}};
    float sharpest = 0;
    for (int frame = 0; frame < 600; ++frame) {
      const float before = walk.motion.pose().head.roll;
      walk.step(1.0F / 60, 0);
      sharpest = std::max(sharpest, std::abs(walk.motion.pose().head.roll - before));
    }
    return sharpest;
  };
  EXPECT_GT(sharpest_turn(10), 0.15F);
  EXPECT_LT(sharpest_turn(std::nullopt), 0.06F);
}

TEST(GrinnyIdle, SwaysItsHeadAndArmsALittleOnStillFeet) {
  Walk walk{.now = {}};
  const glm::vec3 head = walk.joint(bone::head, head_middle);
  const glm::vec3 hand = walk.fingertip(0);
  const glm::vec3 ankle = walk.ankle(0);
  float head_travel = 0;
  float hand_travel = 0;
  for (int second = 0; second < 15; ++second) {
    walk.run(1, 0);
    head_travel = std::max(head_travel, glm::distance(walk.joint(bone::head, head_middle), head));
    hand_travel = std::max(hand_travel, glm::distance(walk.fingertip(0), hand));
    ASSERT_LT(glm::distance(walk.ankle(0), ankle), 0.001F);
  }
  EXPECT_NEAR(head_travel, 0.17F, 0.14F);
  EXPECT_NEAR(hand_travel, 0.17F, 0.14F);
}

TEST(GrinnyIdle, WavesOnlyToAVisitorWhoComesNear) {
  const auto highest_finger = [](float distance) {
    Walk walk{.now = {.prey = glm::vec3(0, 1.6F, -distance)}};
    float highest = 0;
    for (int second = 0; second < 10; ++second) {
      walk.run(1, 0);
      highest = std::max(highest, walk.fingertip(1).y);
    }
    return highest;
  };
  EXPECT_GT(highest_finger(5), 1.8F);
  EXPECT_LT(highest_finger(20), 0.2F);
}

}  // namespace
}  // namespace nightshift::figure::grinny::THIS_FILE
