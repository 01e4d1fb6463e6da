#include <gtest/gtest.h>

#include <limits>

#include "client/figure/grinny/pose.hpp"
#include "client/scene/cameras.hpp"
#include "tests/client/scene/scene_driver.hpp"

namespace nightshift::THIS_FILE {
namespace {

constexpr scene::Comfort still{.head_bob = 0, .shake = 0};

TEST(PlayerCamera, IsExactlyThePlayersEyesWithBobAndShakeAtZero) {
  SceneDriver game{.comfort = {.fov_degrees = 110, .head_bob = 0, .shake = 0},
                   .velocity = {0, 0, -4.5F}};
  game.player().threat = 1;
  game.run(1, [&](const scene::Scene& scene) {
    ASSERT_EQ(scene.camera.eye, game.player().position + glm::vec3(0, 1.6F, 0));
    ASSERT_EQ(scene.camera.yaw, 0);
    ASSERT_EQ(scene.camera.pitch, 0);
    ASSERT_EQ(scene.camera.roll, 0);
  });
  EXPECT_FLOAT_EQ(game.scene.camera.fov, from_degrees(110));
}

TEST(PlayerCamera, TurnsAtOnceWhileTheFlashlightFollowsFromTheHand) {
  SceneDriver game;
  game.run(1);
  game.player().yaw = 1;
  game.player().pitch = 0.5F;
  const auto beam_offset = [&] {
    return glm::distance(game.scene.beams.at(0).direction, view_direction(1, 0.5F));
  };
  const scene::Scene& scene = game.frame();
  EXPECT_NEAR(scene.camera.yaw, 1, 0.005F);
  EXPECT_NEAR(scene.camera.pitch, 0.5F, 0.005F);
  EXPECT_GT(beam_offset(), 0.12F);
  EXPECT_NEAR(glm::distance(scene.beams.at(0).origin, scene.camera.eye), 0.27F, 0.08F);
  game.run(0.5);
  EXPECT_LT(beam_offset(), 0.07F);
}

TEST(PlayerCamera, RisesSmoothlyOntoThePlatformAtAnyFrameRate) {
  const auto height_after_a_tenth = [](double dt) {
    SceneDriver game{.comfort = still, .dt = dt};
    game.frame();
    game.player().position.y = 0.3F;
    const float height = game.run(0.1).camera.eye.y;
    EXPECT_NEAR(game.run(1).camera.eye.y, 1.9F, 0.001F);
    return height;
  };
  EXPECT_NEAR(height_after_a_tenth(1.0 / 20), 1.8F, 0.05F);
  EXPECT_NEAR(height_after_a_tenth(1.0 / 20), height_after_a_tenth(1.0 / 240), 0.001F);
}

TEST(Cameras, NeverShowTheCharacterWhoseEyesTheyAreIn) {
  SceneDriver game;
  game.add_partner();
  const auto cast_in = [&](scene::CameraMode mode) {
    game.viewpoint.mode = mode;
    game.frame();
    return std::pair(count_figures(game.scene, &figure::watchman_model),
                     count_figures(game.scene, &figure::grinny_model));
  };
  EXPECT_EQ(cast_in(scene::CameraMode::player), std::pair(1L, 1L));
  EXPECT_EQ(cast_in(scene::CameraMode::grinny), std::pair(2L, 0L));
  EXPECT_EQ(cast_in(scene::CameraMode::overhead), std::pair(2L, 1L));
  EXPECT_EQ(cast_in(scene::CameraMode::free), std::pair(2L, 1L));
}

TEST(Cameras, GrinnysLooksWhereItFaces) {
  SceneDriver game{.viewpoint = {.mode = scene::CameraMode::grinny}, .comfort = still};
  const scene::Camera camera = game.frame().camera;
  EXPECT_EQ(flat(camera.eye), flat(game.grinny().position));
  EXPECT_GT(camera.eye.y, 1.7F);
  EXPECT_EQ(camera.yaw, pi);
}

TEST(Cameras, TheOverheadOneCutsAwayTheCeilingAndHoldsTheWholeLevel) {
  SceneDriver game{.viewpoint = {.mode = scene::CameraMode::overhead}};
  const scene::Camera camera = game.frame().camera;
  EXPECT_TRUE(camera.cutaway);
  for (const float x : {-12.0F, 12.0F}) {
    for (const float z : {-16.0F, 16.0F}) EXPECT_TRUE(scene::is_on_screen(camera, {x, 0, z}));
  }
  EXPECT_FALSE(scene::is_on_screen(camera, {0, 0, 30}));
}

TEST(Cameras, TheOverheadOneCentresAndFitsASmallBuildingWhereverThePlayerIs) {
  const glm::vec3 middle(28, 0, 24);
  SceneDriver game{.viewpoint = {.mode = scene::CameraMode::overhead}};
  game.briefing.level = {
      .sight = 30,
      .blocks = {{.kind = "floor", .at = {28, -1, 24}, .size = {16, 1, 8}}},
      .rooms = {{.kind = "office", .name = "Den", .low = {20, 0, 20}, .high = {36, 6, 28}}}};
  game.player().position = {21, 0, 21};
  const scene::Camera camera = game.frame().camera;
  const auto across = [&](glm::vec3 point) {
    const glm::vec3 seen = (point - camera.eye) * figure::rotation({camera.yaw, camera.pitch, 0});
    return seen.x / (-seen.z * std::tan(camera.fov / 2));
  };
  EXPECT_NEAR(across(middle), 0, 0.01);
  EXPECT_GT(across(middle + glm::vec3(8, 0, 0)), 0.65);
  EXPECT_LT(across(middle + glm::vec3(8, 6, 4)), 1);
  EXPECT_FLOAT_EQ(camera.cut_height, 2.5F);
}

TEST(Cameras, TheFreeOneGoesWhereItIsPut) {
  SceneDriver game{
      .viewpoint = {.mode = scene::CameraMode::free, .free = {{1, 2, 3}, 0.5F, -0.25F}}};
  const scene::Camera camera = game.frame().camera;
  EXPECT_EQ(camera.eye, glm::vec3(1, 2, 3));
  EXPECT_EQ(camera.yaw, 0.5F);
  EXPECT_EQ(camera.pitch, -0.25F);
}

TEST(Cameras, OnlyASpectatorsBringLightOfTheirOwn) {
  SceneDriver game;
  game.player().beam = false;
  EXPECT_TRUE(game.frame().beams.empty());
  for (const scene::CameraMode mode :
       {scene::CameraMode::grinny, scene::CameraMode::overhead, scene::CameraMode::free}) {
    game.viewpoint.mode = mode;
    EXPECT_FALSE(game.frame().beams.empty());
  }
}

TEST(Subject, IsTheFollowedPlayerWhoseBeamComesFirst) {
  SceneDriver game{.viewpoint = {.follow = SceneDriver::partner_id}};
  const glm::vec3 partner = game.add_partner().position;
  const scene::Scene& scene = game.frame();
  EXPECT_EQ(scene.subject, SceneDriver::partner_id);
  ASSERT_EQ(scene.beams.size(), 2U);
  EXPECT_LT(flat_distance(scene.beams[0].origin, partner), 0.35F);
}

TEST(Subject, BecomesASurvivorOnceThePlayersOwnDeathIsOver) {
  SceneDriver game;
  game.add_partner();
  game.catch_player({0, 0, -1});
  EXPECT_EQ(game.run(3.5).subject, SceneDriver::player_id);
  game.player().state = entity_state::lost;
  const scene::Scene& scene = game.run(1.5);
  EXPECT_EQ(scene.subject, SceneDriver::partner_id);
  EXPECT_EQ(scene.wear.snow, 0);
  EXPECT_EQ(scene.wear.fade, 0);
  EXPECT_EQ(count_figures(scene, &figure::watchman_model), 0);
}

TEST(Grinny, LeavesNoLimbBehindInATeleportOrACut) {
  for (const bool cut : {false, true}) {
    SceneDriver game;
    game.run(1);
    game.grinny().position = {5, 0, -9};
    game.grinny().teleports += cut ? 0 : 1;
    game.frame_state.cut = cut;
    const figure::Figure figure = game.frame().figures.at(0);
    for (const std::size_t side : figure::both_sides) {
      const glm::vec3 ankle = figure::carried(figure.bones[figure::grinny::bone::foot[side]],
                                              figure::on_side(figure::grinny::leg.tip, side));
      EXPECT_LT(glm::distance(ankle, game.grinny().position), 0.4F);
    }
    EXPECT_EQ(game.count(audio::shared_sound("grinny_step")), 0);
  }
}

glm::vec3 snout_in(const scene::Scene& scene) {
  return figure::grinny::face_point(scene.figures.at(0), figure::grinny::face::grin);
}

TEST(Grinny, KeepsItsFaceOutOfTheLensOfAPlayerWhoTouchesIt) {
  for (const float yaw : {0.0F, 0.8F, 1.6F, 2.4F, pi}) {
    SceneDriver game;
    game.grinny().state = entity_state::dormant;
    game.grinny().position = game.player().position + glm::vec3(0, 0, -0.75F);
    game.grinny().yaw = yaw;
    game.run(8, [](const scene::Scene& scene) {
      ASSERT_GT(glm::distance(snout_in(scene), scene.camera.eye), 0.2F);
    });
  }
}

TEST(Grinny, HasItsFaceInTheBeamWhenItIsCloseAhead) {
  for (const float distance : {1.5F, 2.0F, 3.0F}) {
    SceneDriver game;
    game.grinny().position = game.player().position + glm::vec3(0, 0, -distance);
    const scene::Beam beam = game.run(1).beams.at(0);
    EXPECT_GT(glm::dot(glm::normalize(snout_in(game.scene) - beam.origin), beam.direction), 0.97F);
  }
}

TEST(Grinny, DrawsItsHeadBackFromAShelf) {
  SceneDriver game;
  game.grinny().position = {0, 0, -8.8F};
  EXPECT_LT(snout_in(game.run(1)).z, -8.4F);
  game.grinny().position = {0, 0, -10};
  EXPECT_GT(snout_in(game.run(1)).z, -9.4F);
}

bool is_finite(const scene::Scene& scene) {
  float sum = scene.camera.yaw + scene.camera.pitch + scene.camera.roll + scene.camera.fov +
              glm::length(scene.camera.eye) + scene.wear.threat + scene.wear.glitch +
              scene.wear.snow + scene.wear.fade + static_cast<float>(scene.clock);
  for (const scene::Beam& beam : scene.beams) sum += glm::length(beam.origin + beam.direction);
  for (const figure::Figure& figure : scene.figures) {
    for (const glm::mat4& bone : figure.bones)
      sum += glm::length(figure::carried(bone, glm::vec3(1)));
  }
  return std::isfinite(sum);
}

TEST(SceneBuilder, GivesASoundSceneWhateverIsMissingAndHoweverTimeJumps) {
  constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
  for (const scene::CameraMode mode : {scene::CameraMode::player, scene::CameraMode::grinny,
                                       scene::CameraMode::overhead, scene::CameraMode::free}) {
    for (const std::string_view missing : {"nothing", "player", "grinny", "level"}) {
      SceneDriver game{.viewpoint = {.mode = mode, .follow = SceneDriver::grinny_id}};
      game.add_partner().position = game.player().position;
      game.catch_player({0, 0, 0});
      std::erase_if(game.frame_state.view.entities,
                    [&](const Entity& e) { return e.kind == missing; });
      if (missing == "level") game.briefing = {};
      for (const double dt : {0.0, 0.016, -0.01, 0.9, 30 * 86400.0, 0.016}) {
        game.dt = dt;
        ASSERT_TRUE(is_finite(game.frame())) << missing << " " << dt;
      }
      ASSERT_TRUE(is_finite(game.stage.play(not_a_number, game.briefing, game.frame_state,
                                            game.viewpoint, game.comfort)));
    }
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
