// Tests the scene that the stage builds for a game of Funhouse.
#include <gtest/gtest.h>

#include "client/figure/glove.hpp"
#include "client/figure/grinny/pose.hpp"
#include "client/modes/funhouse/scene/maze_scene.hpp"
#include "client/scene/name_tags.hpp"
#include "tests/client/modes/funhouse/staged_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using Game = FunhouseGame;

float light_in(const scene::Scene& scene) {
  float sum = 0;
  for (const scene::MazeLight& light : scene::maze_of(scene).lights) sum += light.colour.g;
  return sum;
}

long count_things(const scene::Scene& scene, scene::MazeThingKind kind) {
  return std::ranges::count(scene::maze_of(scene).things, kind, &scene::MazeThing::kind);
}

const scene::MazeThing& thing_in(const scene::Scene& scene, scene::MazeThingKind kind) {
  return scene::maze_of(scene).things.at(static_cast<std::size_t>(
      std::ranges::find(scene::maze_of(scene).things, kind, &scene::MazeThing::kind) -
      scene::maze_of(scene).things.begin()));
}

TEST(FunhouseLight, APlayerSeesByTheirOwnLampAloneAndAWatcherByBoth) {
  Game game;
  game.player().beam = true;
  game.add_rival({0, 0, -4.6F}).beam = true;
  game.add_lamp(EntityId{21}, Game::rival_id, Game::north_cell);
  game.flash(Game::rival_id);
  ASSERT_EQ(scene::maze_of(game.frame()).lights.size(), 1U);
  EXPECT_EQ(flat(scene::maze_of(game.scene).lights[0].at), glm::vec2(0));
  EXPECT_TRUE(game.scene.beams.empty());

  game.viewpoint.mode = scene::CameraMode::overhead;
  EXPECT_EQ(scene::maze_of(game.frame()).lights.size(), 3U);
}

TEST(FunhouseLight, ACellGoesDarkBehindThePlayer) {
  Game game;
  game.run(0.2);
  game.add_lamp(Game::lamp_id, Game::player_id, Game::north_cell);
  ASSERT_EQ(scene::maze_of(game.run(0.3)).lights.size(), 1U);
  EXPECT_EQ(hex_grid::cell_at(scene::maze_of(game.scene).lights[0].at), Game::north_cell);
}

TEST(FunhouseLight, ADyingLampReddensAndGoesOut) {
  Game game;
  const glm::vec3 burning = scene::maze_of(game.frame()).lights.at(0).colour;
  game.lamp().progress = 0.3F;
  const glm::vec3 dying = scene::maze_of(game.run(0.3)).lights.at(0).colour;
  EXPECT_LT(dying.r, burning.r / 2);
  EXPECT_LT(dying.g / dying.r, 0.7F * burning.g / burning.r);
  game.lamp().progress = 0;
  EXPECT_TRUE(scene::maze_of(game.run(0.3)).lights.empty());
}

TEST(FunhouseLight, TurnsRedOnlyInTheRingThatIsAboutToClose) {
  for (const int open_rings : {1, 2}) {
    Game game;
    game.add_lamp(Game::lamp_id, Game::player_id, Game::north_cell);
    game.set(gauge_kind::open_rings, open_rings);
    game.set(gauge_kind::ring_closes, 9);
    const glm::vec3 colour = scene::maze_of(game.frame()).lights.at(0).colour;
    EXPECT_EQ(colour.r > 4 * colour.g, open_rings == 1);
  }
}

TEST(FunhouseLight, AStutterIsRationedButNeverHidesWhatIsLit) {
  for (const bool no_flash : {false, true}) {
    Game game;
    game.comfort.no_flash = no_flash;
    game.lamp().state = entity_state::catching;
    game.lamp().progress = 0;
    game.frame();
    int blinks = 0;
    for (int spell = 0; spell < 5; ++spell) {
      game.lamp().progress = 1;
      const float lit = light_in(game.run(0.1));
      EXPECT_GT(lit, no_flash ? 0 : 0.9F) << spell;
      game.lamp().progress = 0;
      if (light_in(game.run(0.1)) < lit / 2) ++blinks;
    }
    EXPECT_EQ(blinks, no_flash ? 0 : 1);
  }
}

TEST(FunhouseLight, TheFlashIsBriefAndWithNoFlashesIsOnlyASwell) {
  Game game;
  game.lamp().progress = 0;
  game.frame();
  game.flash();
  EXPECT_GT(light_in(game.frame()), 4);
  EXPECT_EQ(scene::maze_of(game.scene).lights[0].reach, game.briefing.player_gaze.lit_range);
  EXPECT_EQ(light_in(game.run(to_seconds(flash_time) + game.dt)), 0);

  game.comfort.no_flash = true;
  game.run(1);
  game.flash();
  EXPECT_LT(light_in(game.run(0.1)), 0.2F);
  EXPECT_GT(light_in(game.run(0.4)), 0.4F);
}

TEST(FunhouseLight, ADeathInTheDarkIsLit) {
  Game game;
  game.lamp().progress = 0;
  game.frame();
  game.catch_player();
  EXPECT_GT(light_in(game.run(0.5)), 1);
  EXPECT_EQ(count_things(game.scene, scene::MazeThingKind::camera), 0);
}

TEST(FunhouseThings, ACameraShowsWhetherItHasItsBulb) {
  Game game;
  game.add_rival({0, 0, -1});
  EXPECT_EQ(count_things(game.frame(), scene::MazeThingKind::flash_bulb), 2);
  EXPECT_TRUE(game.scene.props.empty()) << "what is carried is no tape";
  game.flash();
  EXPECT_EQ(count_things(game.frame(), scene::MazeThingKind::flash_bulb), 1);
  EXPECT_EQ(count_things(game.scene, scene::MazeThingKind::camera), 2);
}

TEST(FunhouseThings, AHandLiesOnlyOnADoorThatThePlayerIsEasing) {
  const auto has_hand = [](std::string_view state, float door_yaw) {
    Game game;
    game.player().position.z = -1.5F;
    game.swing_north_door(0.4F, state);
    game.entity(door_entity(Game::north_door)).yaw = door_yaw;
    return std::ranges::count(game.frame().figures, figure::watchman::pressing_look,
                              &figure::Figure::look) == 1;
  };
  EXPECT_TRUE(has_hand(entity_state::eased, 0));
  EXPECT_FALSE(has_hand(entity_state::shoved, 0));
  EXPECT_FALSE(has_hand(entity_state::eased, pi)) << "someone else is coming in";
}

TEST(FunhouseThings, OnlyThePlayersOwnChalkShowsAndItFades) {
  Game game;
  game.add_owned(EntityId{40}, entity_kind::chalk, "", {0, 0, 0}).until = to_ticks(22);
  game.add_owned(EntityId{41}, entity_kind::chalk, "", {0, 0, 0}, Game::rival_id);
  EXPECT_EQ(count_things(game.frame(), scene::MazeThingKind::chalk), 1);
  EXPECT_GT(thing_in(game.scene, scene::MazeThingKind::chalk).opacity, 0.9F);
  EXPECT_LT(thing_in(game.run(1.9), scene::MazeThingKind::chalk).opacity, 0.3F);
}

TEST(FunhouseThings, APointerLeadsToTheDoorThatAnObjectiveNames) {
  Game game;
  EXPECT_EQ(count_things(game.frame(), scene::MazeThingKind::pointer), 0);
  game.view().objectives.push_back({.target = door_entity(Game::north_door)});
  const glm::mat4 pointer = thing_in(game.frame(), scene::MazeThingKind::pointer).placement;
  EXPECT_EQ(hex_grid::cell_at(pointer[3]), 0U);
  EXPECT_EQ(hex_grid::cell_at(figure::carried(pointer, {0, 0, -2})), Game::north_cell);
}

TEST(FunhouseFigures, GrinnyReachesThroughAnOpenDoorButNotAShutOne) {
  const float wall = hex_grid::sill_of(Game::north_door).z;
  const auto farthest_fingertip = [&](float progress) {
    Game game;
    game.player().position.z = wall + 1.5F;
    game.swing_north_door(progress);
    game.add_grinny({0, 0, wall - 0.7F}, entity_state::stalking);
    const std::vector<figure::Figure>& figures = game.run(1).figures;
    const figure::Figure& figure =
        *std::ranges::find(figures, &figure::grinny_model, &figure::Figure::kind);
    float farthest = -max_level_extent;
    for (const std::size_t side : figure::both_sides) {
      const glm::vec3 tip = figure::on_side(figure::grinny::arm.tip, side) -
                            glm::vec3(0, figure::grinny::hand_length, 0);
      farthest = std::max(farthest,
                          figure::carried(figure.bones[figure::grinny::bone::hand[side]], tip).z);
    }
    return farthest;
  };
  EXPECT_GT(farthest_fingertip(1), wall);
  EXPECT_LT(farthest_fingertip(0), wall - hex_grid::wall_thickness / 2);
  EXPECT_GT(farthest_fingertip(0), wall - 0.4F) << "it lies on the door";
}

TEST(FunhouseFigures, StartledGrinnyHoldsStill) {
  const auto roving = [](std::string_view state) {
    Game game;
    game.add_grinny({0, 0, -1.5F}, state);
    const auto ear = [&] {
      return figure::grinny::face_point(game.scene.figures.at(0), {0, 0.5F, 0});
    };
    game.run(0.3);
    const glm::vec3 first = ear();
    float most = 0;
    for (int step = 0; step < 30; ++step) {
      game.run(0.1);
      most = std::max(most, glm::distance(first, ear()));
    }
    return most;
  };
  EXPECT_LT(roving(entity_state::startled), roving(entity_state::stalking) / 2);
}

TEST(FunhouseFigures, TheLensIsNeverInsideGrinnyInPlayOrInAPrint) {
  Game game;
  game.add_grinny(game.player().position + glm::vec3(0, 0, -0.2F));
  const auto gap = [&] {
    game.frame();
    return flat_distance(game.scene.figures.at(0).position, game.scene.camera.eye);
  };
  EXPECT_GT(gap(), 0.85F);
  game.end_round(Phase::won);
  game.add_photograph(entity_state::hit);
  EXPECT_GT(gap(), 1.2F);
}

TEST(FunhouseFigures, ABracedGrinnyTurnsItsGrinToTheFloorInPlayAndInAPrint) {
  const auto grins_height = [](std::string_view pose, bool printed) {
    Game game;
    game.add_grinny({0, 0, -1.5F}).pose = pose;
    if (printed) {
      game.end_round(Phase::lost);
      game.add_photograph(entity_state::missed);
    }
    return figure::grinny::face_point(game.frame().figures.at(0), figure::grinny::face::grin).y;
  };
  for (const bool printed : {false, true})
    EXPECT_LT(grins_height(pose_kind::hiding_face, printed), grins_height("", printed) - 0.1F);
}

TEST(FunhouseFigures, ARivalHasNoNameTag) {
  Game game;
  game.add_rival({0, 0, -1});
  EXPECT_TRUE(scene::NameTags(game.briefing).update(1, game.frame()).empty());
}

TEST(FunhouseVerdict, APrintDevelopsWhileGameTimeStandsStill) {
  Game game;
  game.add_grinny({0, 0, -1.5F});
  game.frame();
  game.end_round(Phase::won);
  game.add_photograph(entity_state::hit);
  EXPECT_LT(game.frame().print.value_or(1), 0.1F);
  EXPECT_NEAR(game.run(0.75).print.value_or(0), 0.5F, 0.05F);
  EXPECT_EQ(game.run(1).print, 1.0F);
  EXPECT_LT(game.scene.wear.fade + game.scene.wear.snow, 0.01F);
}

TEST(FunhouseVerdict, TheLoserSeesThemselvesFromTheWinnersLens) {
  Game game;
  game.add_rival({0, 0, -1.5F});
  game.end_round(Phase::lost);
  game.player().state = entity_state::lost;
  const glm::vec3 lens{0, 1.6F, -1.5F};
  game.add_owned(EntityId{30}, entity_kind::photograph, entity_state::hit, lens, Game::rival_id)
      .yaw = pi;
  EXPECT_EQ(game.frame().camera.eye, lens);
  ASSERT_EQ(game.scene.figures.size(), 1U);
  EXPECT_EQ(game.scene.figures[0].position, game.player().position);
  EXPECT_EQ(game.scene.print, 1.0F) << "after a seek it is ready";
}

TEST(FunhouseVerdict, AMissShowsNoMoreThanTheFrameHeld) {
  Game game;
  game.add_grinny({1, 0, -1.5F});
  game.end_round(Phase::lost);
  game.add_photograph(entity_state::missed);
  EXPECT_EQ(game.frame().camera.fov, 2 * game.briefing.player_gaze.angle);
}

TEST(FunhouseVerdict, WithNoPhotographThereIsDarkStatic) {
  Game game;
  game.frame();
  game.end_round(Phase::won);
  EXPECT_EQ(game.run(2).wear.snow, 1);
  EXPECT_GT(game.scene.wear.fade, 0.7F);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
