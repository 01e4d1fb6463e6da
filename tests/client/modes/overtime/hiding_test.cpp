// Tests the scene from inside a hideout, and of doors, furniture and balls.
#include <gmock/gmock.h>

#include "client/figure/skeleton.hpp"
#include "client/scene/name_tags.hpp"
#include "tests/client/modes/overtime/playroom.hpp"

namespace nightshift::THIS_FILE {
namespace {

using scene::Scene;

float opening(const Scene& scene) {
  return scene.upsets.empty() ? 0 : scene.upsets.front().open.value_or(0);
}

TEST(Hiding, TheCameraGlidesIntoALockerTurnsToLookOutAndComesBack) {
  Playroom room;
  scene::Camera before = room.run(0.2).camera;
  float widest = 0;
  const auto glides = [&](const Scene& scene) {
    EXPECT_LT(glm::distance(scene.camera.eye, before.eye), 0.12F);
    EXPECT_LT(std::abs(wrap_angle(scene.camera.yaw - before.yaw)), 0.3F);
    widest = std::max(widest, opening(scene));
    before = scene.camera;
  };
  room.hide_in_locker();
  const Scene& inside = room.run(1.5, glides);
  EXPECT_LT(inside.camera.eye.z, -4.85F);
  EXPECT_NEAR(wrap_angle(inside.camera.yaw - pi), 0, 0.02F);
  EXPECT_GT(widest, 0.5F);
  EXPECT_EQ(opening(inside), 0);
  EXPECT_TRUE(inside.outlook && inside.beacon);

  room.player().yaw = pi - 0.3F;
  EXPECT_NEAR(wrap_angle(room.run(0.2).camera.yaw - pi), -0.3F, 0.02F);
  before = room.scene.camera;
  room.come_out();
  EXPECT_NEAR(room.run(1, glides).camera.eye.z, -4.29F, 0.02F);
  EXPECT_FALSE(room.scene.outlook || room.scene.beacon);
}

TEST(Hiding, ASeekLandsUnderTheTableOrAmongTheBalls) {
  Playroom room;
  room.hide(Playroom::table, {6, 0, -3.5F});
  EXPECT_LT(glm::distance(room.seek().camera.eye, {6, 0, -5}), 0.4F);
  EXPECT_THAT(room.scene.balls, testing::IsEmpty());
  room.hide(Playroom::pit, {-12, 0, 5});
  EXPECT_LT(glm::distance(room.seek().camera.eye, {-12, 0, 5}), 0.6F);
  EXPECT_GT(room.scene.balls.size(), 20U);
  room.hide(EntityId(first_hideout_id + 9), {0, 0, 0});
  EXPECT_GT(room.seek().camera.eye.y, 1.5F) << "there is no such hideout";
}

TEST(Hiding, HeldBreathClosesThePictureInAndAGaspJoltsIt) {
  Playroom room;
  room.hide_in_locker();
  EXPECT_EQ(room.run(1).wear.tunnel, 0);
  room.player().progress = 0.9F;
  EXPECT_GT(room.run(1).wear.tunnel, 0.7F);
  room.happen(event_kind::gasp, Playroom::player_id);
  EXPECT_GT(room.run(0.1).camera.pitch, 0.1F);
  EXPECT_LT(room.run(1).camera.pitch, 0.02F);
}

TEST(Hiding, APartnerWhoHidesHasNoBodyTapeOrName) {
  Playroom room;
  room.add_partner().position = {0, 0, -4.5F};
  Entity& partner = room.frame_state.view.entities.back();
  partner.carrying = true;
  const auto tags = [&] { return scene::NameTags(room.briefing).update(1, room.frame()).size(); };
  EXPECT_EQ(tags(), 1U);
  EXPECT_EQ(count_figures(room.scene, &figure::watchman_model), 1);
  partner.pose = pose_kind::hidden;
  EXPECT_EQ(tags(), 0U);
  EXPECT_EQ(count_figures(room.scene, &figure::watchman_model), 0);
  EXPECT_EQ(std::ranges::count(room.scene.props, scene::PropKind::cassette, &scene::Prop::kind), 0);
}

TEST(Search, RattlesALockerTearsItOpenAndLeavesItSo) {
  Playroom room;
  room.set_grinny_to(pose_kind::searching, Playroom::locker, 0.5F);
  float widest = 0;
  room.run(0.3, [&](const Scene& scene) { widest = std::max(widest, opening(scene)); });
  EXPECT_GT(widest, 0);
  EXPECT_LT(widest, 0.1F);
  room.grinny().progress = 0.95F;
  EXPECT_EQ(opening(room.frame()), 1);
  room.set_grinny_to("", EntityId::none, 0);
  room.happen(event_kind::hideout_opened, Playroom::locker);
  EXPECT_EQ(opening(room.run(3)), 1);
}

TEST(Furniture, RocksAndThenFallsAwayFromGrinny) {
  Playroom room;
  room.grinny().position = {-6, 0, -4};
  const auto top_at = [&](float progress) {
    room.set_grinny_to(pose_kind::toppling, Playroom::shelf, progress);
    return figure::carried(room.seek().upsets.at(0).motion, {-6, 2.6F, -5});
  };
  EXPECT_GT(std::abs(top_at(0.35F).z + 5), 0.1F);
  EXPECT_GT(top_at(0.35F).y, 2.4F);
  EXPECT_LT(top_at(1).y, 0.6F);
  EXPECT_LT(top_at(1).z, -5.5F);
}

TEST(Doors, ShowTheirChainOrLatchShakeAtABlowAndHangOnceBroken) {
  Playroom room;
  const auto count = [&](scene::PropKind kind) {
    return std::ranges::count(room.frame().props, kind, &scene::Prop::kind);
  };
  room.list_door(entity_state::locked);
  EXPECT_EQ(count(scene::PropKind::chain), 2);
  room.list_door(entity_state::latched);
  room.happen(event_kind::door_slammed, Playroom::door);
  EXPECT_GT(opening(room.frame()), 0.5F);
  EXPECT_EQ(opening(room.run(0.2)), 0);
  EXPECT_EQ(count(scene::PropKind::latch), 2);
  room.happen(event_kind::door_battered, Playroom::door);
  EXPECT_GT(opening(room.frame()), 0.03F);
  room.list_door(entity_state::broken);
  EXPECT_EQ(count(scene::PropKind::latch), 0);
  EXPECT_GT(room.scene.upsets.at(0).sag, 0);
}

TEST(Balls, AThrownOneLeavesTheHandBouncesAndLiesStill) {
  Playroom room;
  constexpr EntityId id{30};
  Entity& ball = room.frame_state.view.entities.emplace_back(
      Entity{.id = id, .kind = "ball", .position = {0, 1.6F, -3.5F}});
  EXPECT_LT(room.frame().balls.at(0).position.y, 1.4F);
  ball.position = {0, 0, 6};
  room.happen(event_kind::ball_landed, id);
  EXPECT_GT(room.run(0.15).balls.at(0).position.y, 0.2F);
  EXPECT_LT(glm::distance(room.run(1).balls.at(0).position, ball.position), 0.1F);
}

TEST(Creeping, LowersTheCamera) {
  Playroom room;
  const float upright = room.frame().camera.eye.y;
  room.viewpoint.creeping = true;
  EXPECT_LT(room.run(0.5).camera.eye.y, upright - 0.15F);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
