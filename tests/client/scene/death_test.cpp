#include <gtest/gtest.h>

#include "client/figure/grinny/pose.hpp"
#include "client/scene/terrain.hpp"
#include "tests/client/scene/scene_driver.hpp"

namespace nightshift::THIS_FILE {
namespace {

// What a scene shows of Grinny's face.
struct Face {
  glm::vec3 middle;
  float off_centre;  // the angle from the middle of the picture
  float tilt;        // from upright
  float gape;        // how far the jaw has dropped, in metres
  float scale;
  float grin_width;  // as a share of the picture's
};

Face face_in(const scene::Scene& scene) {
  const figure::Figure& figure =
      *std::ranges::find(scene.figures, &figure::grinny_model, &figure::Figure::kind);
  const scene::Camera& camera = scene.camera;
  const auto at = [&](glm::vec3 point) { return figure::grinny::face_point(figure, point); };
  const glm::vec3 middle = at({0, -0.05F, 0.3F});
  const glm::vec3 across = at({1, 0, 0}) - at({0, 0, 0});
  const glm::vec3 chin{0, -0.25F, 0.3F};
  const glm::vec3 corner = at({0.3F, -0.05F, 0.15F}) - camera.eye;
  const glm::vec3 forward = view_direction(camera.yaw, camera.pitch);
  const float depth = glm::dot(corner, forward);
  return {.middle = middle,
          .off_centre =
              std::acos(std::min(glm::dot(glm::normalize(middle - camera.eye), forward), 1.0F)),
          .tilt = std::abs(std::asin(glm::normalize(across).y)),
          .gape = glm::distance(at(chin), figure::carried(figure.bones[figure::grinny::bone::jaw],
                                                          figure::grinny::from_face(chin))),
          .scale = glm::length(across),
          .grin_width = glm::length(corner - forward * depth) / depth / std::tan(camera.fov / 2)};
}

TEST(Death, PlaysEachBeatInOrder) {
  SceneDriver game;
  game.player().light = game.player().beam = false;
  game.run(1);
  game.catch_player({0.5F, 0, 1.3F});

  const scene::Scene stare = game.run(0.6);
  EXPECT_EQ(stare.beams.size(), 1U);
  EXPECT_LT(face_in(stare).off_centre, 0.2F);
  EXPECT_LT(glm::distance(face_in(stare).middle, stare.camera.eye), 1);
  EXPECT_GT(face_in(stare).scale, 1.2F);
  EXPECT_GT(face_in(stare).tilt, from_degrees(70));
  EXPECT_LT(face_in(stare).gape, 0.04F);
  EXPECT_EQ(stare.wear.glitch, 0);
  EXPECT_EQ(game.count(audio::shared_sound("caught_sting")), 1);
  EXPECT_EQ(game.count(audio::shared_sound("scream")), 0);

  const scene::Scene grin = game.run(1.5);
  EXPECT_LT(face_in(grin).tilt, from_degrees(10));
  EXPECT_GT(face_in(grin).gape, 0.12F);
  EXPECT_GT(face_in(grin).grin_width, 0.65F);
  EXPECT_EQ(grin.wear.snow, 0);

  const scene::Scene zoom = game.run(0.7);
  EXPECT_LT(zoom.camera.fov, 0.85F * grin.camera.fov);
  EXPECT_GT(face_in(zoom).grin_width, 1.1F);
  EXPECT_GT(face_in(zoom).gape, face_in(grin).gape);
  EXPECT_EQ(zoom.wear.snow, 0);

  const scene::Scene bite = game.run(0.35);
  EXPECT_LT(face_in(bite).gape, 0.01F);
  EXPECT_GT(bite.wear.glitch, 0.7F);
  EXPECT_LT(bite.wear.snow, 0.5F);

  EXPECT_EQ(game.run(0.35).wear.snow, 1);
  EXPECT_EQ(game.count(audio::shared_sound("scream")), 1);
}

TEST(Death, ShakesTheCameraUnlessShakeIsZero) {
  const auto widest_roll = [](float shake) {
    SceneDriver game{.comfort = {.head_bob = 0, .shake = shake}};
    game.catch_player({0, 0, -1.4F});
    float widest = 0;
    game.run(3.5, [&](const scene::Scene& scene) {
      widest = std::max(widest, std::abs(scene.camera.roll));
    });
    return widest;
  };
  EXPECT_GT(widest_roll(1), 0.05F);
  EXPECT_EQ(widest_roll(0), 0);
}

TEST(Death, KeepsTheFaceOutOfWallsAndShelves) {
  // Along a wall, in a corner, and facing a shelf with Grinny behind.
  const std::vector<std::pair<glm::vec3, glm::vec3>> catches{
      {{11.65F, 0, 5}, {-0.05F, 0, -1.4F}},
      {{-11.65F, 0, -15.65F}, {1.4F, 0, 0.05F}},
      {{0, 0, 2.75F}, {0, 0, 0.8F}},
      {{0, 0, 2.75F}, {1.4F, 0, 0.05F}}};
  for (const auto& [place, offset] : catches) {
    SceneDriver game;
    game.player().position = place;
    game.catch_player(offset);
    game.run(0.3);
    game.run(2, [&](const scene::Scene& scene) {
      const glm::vec3 skull = figure::grinny::face_point(scene.figures.at(0), {0, 0, 0});
      ASSERT_GT(scene::clearance(game.briefing.level, {}, skull), 0.45F);
      ASSERT_LT(face_in(scene).off_centre, 0.3F);
    });
  }
}

TEST(Death, LooksTheSameAfterASeekAsWhenPlayedThrough) {
  SceneDriver played;
  SceneDriver sought;
  played.catch_player({1, 0, 0});
  sought.catch_player({1, 0, 0});
  played.run(3.2);
  sought.frame_state.seconds = played.frame_state.seconds;
  sought.dt = 0;
  sought.frame();
  EXPECT_EQ(sought.scene.figures.at(0).bones, played.scene.figures.at(0).bones);
  EXPECT_NEAR(sought.scene.camera.yaw, played.scene.camera.yaw, 1e-5F);
  EXPECT_EQ(sought.scene.wear.glitch, played.scene.wear.glitch);
  EXPECT_EQ(sought.scene.wear.snow, played.scene.wear.snow);
  EXPECT_EQ(sought.count(audio::shared_sound("scream")), 0);
}

TEST(Death, IsAnAttackOnTheWatchmanFromAnyOtherCamera) {
  SceneDriver game{.viewpoint = {.mode = scene::CameraMode::free}};
  game.catch_player({0, 0, -1.4F});
  const scene::Scene& scene = game.run(2.8);
  EXPECT_EQ(count_figures(scene, &figure::watchman_model), 1);
  EXPECT_LT(flat_distance(face_in(scene).middle, game.player().position), 0.5F);
  EXPECT_GT(face_in(scene).gape, 0.2F);
  EXPECT_EQ(scene.wear.snow, 0);
  ASSERT_NE(game.first(audio::shared_sound("scream")), nullptr);
  EXPECT_TRUE(game.first(audio::shared_sound("scream"))->position.has_value());
}

TEST(Death, OfAPartnerInViewBeginsAndEndsUnderAGlitch) {
  SceneDriver game{.viewpoint = {.follow = SceneDriver::partner_id}};
  game.add_partner().position = {2.5F, 0, 6};
  game.frame();
  game.catch_player({0, 0, -1.4F});
  EXPECT_EQ(game.frame().wear.glitch, 1);
  EXPECT_LT(game.run(3.5).wear.glitch, 0.5F);
  game.player().state = entity_state::lost;
  EXPECT_EQ(game.frame().wear.glitch, 1);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
