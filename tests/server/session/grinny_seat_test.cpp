// Tests another program in Grinny's seat: it knows what a script would, and obeys the same rules.
#include <gmock/gmock.h>

#include "tests/server/session/sessions.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using pb::Refusal;

class GrinnySeat : public Sessions {
 protected:
  static pb::Join awake(bool grinny, bool lockstep = true) {
    pb::Join join = seeded("a", 3, lockstep);
    join.set_grinny(grinny);
    join.add_tuning()->set_text("grinny.grace = 0\nflicker = {gap_min = 999, gap_max = 999}");
    return join;
  }

  static pb::Plan walk_to(float x, float z) {
    pb::Plan plan;
    plan.mutable_walk_to()->set_x(x);
    plan.mutable_walk_to()->set_z(z);
    return plan;
  }

  static pb::ServerMessage step(Client& client, std::uint32_t ticks, const pb::Plan& plan) {
    return client.ask([&](pb::ClientMessage& request) {
      request.mutable_step()->set_ticks(ticks);
      *request.mutable_step()->mutable_plan() = plan;
    });
  }

  static pb::ServerMessage send(Client& client, const pb::Plan& plan) {
    return client.ask([&](pb::ClientMessage& request) { *request.mutable_plan() = plan; });
  }

  static const pb::Entity& grinny_in(const Client& player) { return player.snapshot.entities(1); }
};

TEST_F(GrinnySeat, WaitsForAPlayerAndThenTakesItsTurnInLockstep) {
  Client& grinny = joined(awake(true));
  EXPECT_EQ(step(grinny, 1, {}).refusal().code(), Refusal::WRONG_STATE);
  EXPECT_EQ(registry->next_due(), std::nullopt);
  Client& player = joined(awake(false));
  EXPECT_EQ(grinny.snapshot.mind().senses().players(0).at().z(), 8);

  EXPECT_FALSE(player.step(60).has_snapshot());
  pb::Plan plan = walk_to(0, -10);
  plan.set_pace(0.5F);
  plan.set_why("a\nstroll");
  EXPECT_EQ(step(grinny, 60, plan).snapshot().tick(), 60);
  EXPECT_NEAR(grinny_in(player).z(), -14 + 3.6 / 2, 0.05);
  EXPECT_EQ(joined(watching("a")).snapshot.mind().why(), "a?stroll");
}

TEST_F(GrinnySeat, CannotTeleportUntilTheRulesAllow) {
  Client& player = joined(awake(false));
  Client& grinny = joined(awake(true));
  const auto teleports_after_asking_for = [&](std::uint32_t haunt) {
    pb::Plan plan;
    plan.set_teleport(haunt);
    player.step(60);
    step(grinny, 60, plan);
    return grinny_in(player).teleports();
  };
  EXPECT_EQ(teleports_after_asking_for(4), 0) << "it was asleep, and a teleport is tried only once";
  EXPECT_EQ(teleports_after_asking_for(5), 0) << "that haunt is beside the player";
  EXPECT_EQ(teleports_after_asking_for(256 + 4), 0);
  EXPECT_EQ(teleports_after_asking_for(4), 1);
}

TEST_F(GrinnySeat, InOvertimeLearnsNothingOfAPlayerItHasNotNoticed) {
  mode = "overtime";
  Client& grinny = joined(awake(true));
  Client& player = joined(awake(false));
  player.step(600);
  const pb::Snapshot told = step(grinny, 600, {}).snapshot();
  ASSERT_EQ(told.entities_size(), 1);
  EXPECT_EQ(told.entities(0).kind(), "grinny");
  EXPECT_EQ(told.mind().senses().players_size(), 0);
  EXPECT_GT(told.mind().senses().hint().radius(), 5);
  EXPECT_EQ(told.mind().pressure(), 0);
  EXPECT_THAT(player.events, testing::Contains("tape_appeared"));
  EXPECT_THAT(grinny.events, testing::IsEmpty());
}

TEST_F(GrinnySeat, InRealTimeAPlanHoldsAndTheScriptReturnsWhenTheSeatIsLeft) {
  Client& player = joined(awake(false, false));
  Client& grinny = joined(awake(true, false));
  pass(1s);
  EXPECT_EQ(grinny_in(player).z(), -14);
  send(grinny, walk_to(-6, -14));
  pass(4s);
  EXPECT_NEAR(grinny_in(player).x(), -6, 0.4);
  grinny.handler.end(now);
  pass(20s);
  EXPECT_EQ(player.snapshot.phase(), pb::PHASE_LOST);
}

TEST_F(GrinnySeat, GetsTheResultKeepsItsSeatInARetryAndIsToldWhenThePlayersLeave) {
  Client& player = joined(awake(false, false));
  Client& grinny = joined(awake(true, false));
  send(grinny, walk_to(0, 8));
  pass(15s);
  ASSERT_EQ(grinny.results.size(), 1);
  EXPECT_EQ(grinny.results[0].phase(), pb::PHASE_LOST);
  player.interact("retry");
  pass(2s);
  EXPECT_EQ(grinny_in(player).z(), -14) << "no script and no old plan moves it";
  player.handler.end(now);
  EXPECT_TRUE(grinny.inbox.back().has_left());
}

TEST_F(GrinnySeat, OneThatHangsIsDroppedAndThePlayerGoesOn) {
  Client& player = joined(awake(false));
  Client& grinny = joined(awake(true));
  player.step(60);
  pass(policy.lockstep_patience);
  EXPECT_TRUE(grinny.inbox.back().has_left());
  EXPECT_GT(grinny_in(player).z(), -13);
}

TEST_F(GrinnySeat, NobodyActsForAnotherSeat) {
  Client& player = joined(awake(false));
  Client& grinny = joined(awake(true));
  EXPECT_EQ(connect().join(awake(true)).refusal().code(), Refusal::FULL);
  EXPECT_EQ(step(player, 1, {}).refusal().code(), Refusal::BAD_VALUE);
  EXPECT_EQ(send(player, {}).refusal().code(), Refusal::WRONG_STATE);
  EXPECT_EQ(grinny.interact("pause").refusal().code(), Refusal::WRONG_STATE);
  EXPECT_EQ(step(grinny, 1, walk_to(NAN, 0)).refusal().code(), Refusal::BAD_VALUE);
  pb::Plan hasty;
  hasty.set_pace(2);
  EXPECT_EQ(step(grinny, 1, hasty).refusal().code(), Refusal::BAD_VALUE);
}

TEST_F(GrinnySeat, TheOperatorCanForbidIt) {
  policy.grinny = false;
  EXPECT_EQ(connect().join(awake(true)).refusal().code(), Refusal::NOT_ALLOWED);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
