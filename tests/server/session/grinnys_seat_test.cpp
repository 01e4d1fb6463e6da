// Tests that a program in Grinny's seat senses and does what a script can.
#include <gmock/gmock.h>

#include "tests/server/session/sessions.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::Contains;

class GrinnysSeat : public Sessions {
 protected:
  void SetUp() override {
    mode = "overtime";
    pb::Join join = seeded("a", 1);
    join.add_tuning()->set_text("grinny.grace = 0");
    player = &joined(join);
    join.set_grinny(true);
    grinny = &joined(join);
  }

  pb::ServerMessage step(std::uint32_t ticks, const pb::Plan& plan) {
    player->step(ticks);
    return grinny->ask([&](pb::ClientMessage& request) {
      request.mutable_step()->set_ticks(ticks);
      *request.mutable_step()->mutable_plan() = plan;
    });
  }

  const pb::Senses& senses() const { return grinny->snapshot.mind().senses(); }

  std::vector<std::string> events() const {
    std::vector<std::string> kinds;
    for (const pb::Senses::Noise& event : senses().events()) kinds.push_back(event.kind());
    return kinds;
  }

  Client* player = nullptr;
  Client* grinny = nullptr;
};

TEST_F(GrinnysSeat, IsToldWhatHasHappenedSinceItsLastPlan) {
  step(300, {});
  EXPECT_EQ(senses().mode(), "overtime");
  EXPECT_EQ(senses().state(), "stalking");
  EXPECT_EQ(senses().machines_size(), 6);
  EXPECT_EQ(senses().vents_size(), 6);
  EXPECT_THAT(events(), Contains("tape_appeared"));
  step(6, {});
  EXPECT_THAT(events(), testing::Not(Contains("tape_appeared")));
}

TEST_F(GrinnysSeat, TurnsGrowlsOnceAndDrawsForSpectators) {
  const Client& spectator = joined(watching("a"));
  step(6, {});
  pb::Plan plan;
  plan.mutable_face()->set_x(-99);
  plan.mutable_face()->set_z(senses().at().z());
  plan.set_sound(pb::UTTERANCE_GROWL);
  plan.add_marks()->set_shape(pb::Mark::LABEL);
  plan.mutable_marks(0)->set_text("bait\x1b");
  step(300, plan);
  EXPECT_NEAR(senses().yaw(), pi / 2, 0.01);
  EXPECT_EQ(std::ranges::count(events(), "growl"), 1);
  EXPECT_EQ(spectator.snapshot.mind().marks(0).text(), "bait?");

  for (std::size_t count = 0; count < max_marks; ++count) plan.add_marks();
  EXPECT_EQ(step(6, plan).refusal().code(), pb::Refusal::BAD_VALUE);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
