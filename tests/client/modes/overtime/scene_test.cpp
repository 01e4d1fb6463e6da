// Tests Overtime's scene: the vents, the tape players' displays, the carried tape and the battery.
#include <gtest/gtest.h>

#include "client/figure/grinny/pose.hpp"
#include "tests/client/scene/scene_driver.hpp"

namespace nightshift::THIS_FILE {
namespace {

constexpr glm::vec3 vent_marker{6.3F, 0, -15.1F};
constexpr float north_wall = -16;

struct OvertimeDriver : SceneDriver {
  OvertimeDriver() { briefing.mode = "overtime"; }
};

// In full view of the player.
void start_climb(SceneDriver& game, std::string_view state) {
  game.grinny().state = state;
  game.grinny().position = vent_marker;
  game.grinny().yaw = state == entity_state::emerging ? pi : 0;
  game.grinny().since = to_ticks(game.frame_state.seconds);
  game.grinny().until = game.grinny().since + to_ticks(2.5);
}

void hide(SceneDriver& game) {
  game.grinny().state = entity_state::hiding;
  game.teleport_grinny(vent_marker + glm::vec3(0, 4.4F, 0));
}

// In radians, of the leaf that is open widest.
float widest_swing(const scene::Scene& scene) {
  float widest = 0;
  for (const scene::Prop& leaf : scene.props) {
    if (leaf.kind != scene::PropKind::grille || leaf.placement[3].z > north_wall + 1) continue;
    const glm::vec3 along = leaf.placement[0];
    const float inwards = leaf.placement[3].x < vent_marker.x ? along.x : -along.x;
    if (leaf.placement[3].x > 0) widest = std::max(widest, std::abs(std::atan2(along.z, inwards)));
  }
  return widest;
}

glm::vec3 grin(const scene::Scene& scene) {
  return figure::grinny::face_point(scene.figures.at(0), figure::grinny::face::grin);
}

TEST(Vents, ForASecondThereIsOnlyTheRattleAndThenItCrawlsOutAndStands) {
  OvertimeDriver game;
  EXPECT_LT(widest_swing(game.frame()), 0.001F);
  hide(game);
  game.frame();
  start_climb(game, entity_state::emerging);
  float rattle = 0;
  game.run(1, [&](const scene::Scene& scene) {
    EXPECT_TRUE(scene.figures.empty());
    rattle = std::max(rattle, widest_swing(scene));
  });
  EXPECT_GT(rattle, 0.1F);
  EXPECT_LT(rattle, 0.4F);
  EXPECT_EQ(game.count(audio::shared_sound("vent_bang")), 0);

  const scene::Scene crawling = game.run(0.6);
  EXPECT_GT(widest_swing(crawling), 2);
  EXPECT_LT(grin(crawling).y, 1);
  EXPECT_GT(grin(crawling).z, north_wall);

  glm::vec3 before = grin(crawling);
  game.run(1, [&](const scene::Scene& scene) {
    EXPECT_LT(glm::distance(grin(scene), before), 0.12F);
    before = grin(scene);
  });
  EXPECT_GT(grin(game.scene).y, 1.3F);
  EXPECT_LT(widest_swing(game.scene), 0.001F);
  EXPECT_EQ(game.count(audio::shared_sound("vent_bang")), 2);
}

TEST(Vents, ItFitsThroughTheOpeningAndIsGoneBeforeTheGameMovesIt) {
  OvertimeDriver game;
  start_climb(game, entity_state::vanishing);
  int frames_inside = 0;
  game.run(2.4, [&](const scene::Scene& scene) {
    if (scene.figures.empty() || grin(scene).z > north_wall - 0.3F) return;
    ++frames_inside;
    EXPECT_LT(grin(scene).y, 1);
    EXPECT_NEAR(grin(scene).x, vent_marker.x, 0.5F);
  });
  EXPECT_GT(frames_inside, 30);
  EXPECT_TRUE(game.scene.figures.empty());
}

TEST(Ducts, NoCameraSeesItThereAndItsJumpsTearNothing) {
  for (const scene::CameraMode mode : {scene::CameraMode::player, scene::CameraMode::grinny,
                                       scene::CameraMode::overhead, scene::CameraMode::free}) {
    OvertimeDriver game;
    game.viewpoint.mode = mode;
    start_climb(game, entity_state::vanishing);
    game.run(2.5);
    hide(game);
    const auto is_whole = [](const scene::Scene& scene) { EXPECT_LT(scene.wear.glitch, 0.5F); };
    EXPECT_EQ(count_figures(game.run(1, is_whole), &figure::grinny_model), 0);
    if (mode == scene::CameraMode::grinny) {
      EXPECT_LT(game.scene.camera.eye.y, 4.4F) << "under the ducts";
      EXPECT_LT(game.scene.camera.pitch, 0);
    }
    game.teleport_grinny(vent_marker);
    start_climb(game, entity_state::emerging);
    game.run(1, is_whole);
  }
}

TEST(Waking, ConvulsesItAndALaterChangeOfStateDoesNot) {
  const auto gape = [](bool woke) {
    OvertimeDriver game;
    game.grinny().since = to_ticks(game.frame_state.seconds);
    if (woke) game.happen(event_kind::grinny_woke, SceneDriver::grinny_id);
    const figure::Figure& figure = game.frame().figures.at(0);
    const glm::vec3 chin = figure::grinny::from_face(figure::grinny::face::grin);
    return glm::distance(figure::carried(figure.bones[figure::grinny::bone::jaw], chin),
                         grin(game.scene));
  };
  EXPECT_GT(gape(true), gape(false) + 0.05F);
}

TEST(Cues, AGrowlComesFromItsMouthAndAThumpFromOverhead) {
  OvertimeDriver game;
  game.happen(event_kind::growl, SceneDriver::grinny_id, {1, 0, 2});
  game.happen(event_kind::duct_thump, SceneDriver::grinny_id, {3, 4.4F, 4});
  game.happen(event_kind::battery_low, SceneDriver::player_id);
  game.frame();
  EXPECT_EQ(game.first(audio::shared_sound("growl"))->position, glm::vec3(1, 1.65F, 2));
  EXPECT_EQ(game.first(audio::shared_sound("duct_thump"))->position, glm::vec3(3, 4.4F, 4));
  EXPECT_EQ(game.first(audio::shared_sound("battery_low"))->position, std::nullopt);
}

Entity& add_machine(SceneDriver& game) {
  return game.frame_state.view.entities.emplace_back(
      Entity{.id = EntityId{40}, .kind = "tape_player", .state = "idle", .position = {11, 0, 0}});
}

TEST(Displays, FollowTheErrand) {
  OvertimeDriver game;
  game.frame_state.view.entities.push_back(
      {.id = EntityId{9}, .kind = "tape", .position = {8, 0, 4}});
  Entity& machine = add_machine(game);
  EXPECT_TRUE(game.frame().displays.empty());

  machine.state = entity_state::calling;
  const scene::Display calling = game.run(1.5).displays.at(0);
  EXPECT_EQ(calling.text, "   5");
  EXPECT_EQ(calling.target, glm::vec3(8, 0, 4));
  EXPECT_GT(calling.glow, 0.65F);

  machine.state = entity_state::idle;
  game.player().carrying = true;
  EXPECT_EQ(game.frame().displays.at(0).text, "LOAd");
  machine.state = entity_state::rewinding;
  EXPECT_EQ(game.frame().displays.at(0).text, "1997");
  machine.progress = 0.99F;
  EXPECT_EQ(game.frame().displays.at(0).text, "0020");
}

TEST(Displays, WithNoFlashingTheyComeUpSlowlyAndHoldStill) {
  OvertimeDriver game;
  game.comfort.no_flash = true;
  Entity& machine = add_machine(game);
  game.frame();
  machine.state = entity_state::calling;
  float before = 0;
  game.run(3, [&](const scene::Scene& scene) {
    const float rise = scene.displays.at(0).glow - before;
    before += rise;
    EXPECT_GE(rise, 0);
    EXPECT_LT(rise, 0.03F);
  });
  EXPECT_FLOAT_EQ(before, 1);
}

TEST(Carrying, TheTapeIsBeforeTheCarriersEyesAndInHisHandForOthers) {
  OvertimeDriver game;
  const auto place_of = [&](scene::PropKind kind) -> std::optional<glm::vec3> {
    const scene::Scene& scene = game.run(1);
    const auto prop = std::ranges::find(scene.props, kind, &scene::Prop::kind);
    return prop == scene.props.end() ? std::nullopt : std::optional<glm::vec3>(prop->placement[3]);
  };
  EXPECT_EQ(place_of(scene::PropKind::cassette_in_hand), std::nullopt);
  game.player().carrying = true;
  const glm::vec3 own = place_of(scene::PropKind::cassette_in_hand).value();
  EXPECT_LT(own.z, game.scene.camera.eye.z);
  EXPECT_LT(flat_distance(own, game.player().position), game.briefing.player.radius);

  game.viewpoint.mode = scene::CameraMode::free;
  EXPECT_EQ(place_of(scene::PropKind::cassette_in_hand), std::nullopt);
  EXPECT_LT(glm::distance(place_of(scene::PropKind::cassette).value(), game.player().position),
            1.5F);
}

TEST(Battery, TheBeamSinksWithTheLastOfIt) {
  OvertimeDriver game;
  game.player().battery = 0.5F;
  EXPECT_EQ(game.frame().beams.at(0).strength, 1);
  game.player().battery = 0.05F;
  EXPECT_NEAR(game.frame().beams.at(0).strength, 0.45F, 0.05F);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
