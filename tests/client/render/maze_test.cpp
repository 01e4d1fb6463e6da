// Tests how the real stage and renderer draw the hall of mirrors.
#include <gtest/gtest.h>

#include "client/modes/funhouse/render/reach.hpp"
#include "shared/world/random.hpp"
#include "tests/client/modes/funhouse/staged_game.hpp"
#include "tests/client/render/flash_meter.hpp"

namespace nightshift::THIS_FILE {
namespace {

using Game = FunhouseGame;

render::Image shoot_maze(const Game& game, const scene::Scene& scene,
                         const render::PictureOptions& options) {
  return shoot(game.briefing.level, scene, options, {}, game.briefing.mode);
}

render::Image picture_of(Game& game, const render::PictureOptions& options = clean_tape) {
  game.comfort.head_bob = 0;
  game.dt = 0;
  game.frame();
  game.frame_state.cut = true;
  return shoot_maze(game, game.scene, options);
}

float brightness_at(const render::Image& image, const Game& game, glm::vec3 point, int side = 6) {
  return mean_brightness(image, patch_at(game.scene.camera, point, side));
}

TEST(MazeReach, AgreesWithTheRulesOnWhatALightFallsOn) {
  Random random{1};
  int beyond = 0;
  int wrong = 0;
  for (int trial = 0; trial < 30; ++trial) {
    scene::MazeScene maze;
    hex_grid::Swings swings{};
    for (std::size_t door = 0; door < hex_grid::doors_within(2); ++door) {
      if (random.below(3) == 0) continue;
      // A hairline is drawn, but the rules let nobody make anything out through it.
      const float side = random.below(2) == 0 ? 1 : -1;
      swings.at(door) = static_cast<std::int8_t>(side * random.between(30, 120));
      maze.doors.set(door);
      maze.swings.at(door) = static_cast<float>(swings.at(door)) / hex_grid::wide_open * pi / 2;
    }
    const scene::MazeLight light{.at = {random.between(-1, 1), 2, random.between(-1, 1)},
                                 .reach = 6};
    const render::Reach reach(maze, light);
    for (int sample = 0; sample < 300; ++sample) {
      const glm::vec3 point =
          light.at + view_direction(random.between(-pi, pi), 0) * random.between(0, 6);
      // The rules do not shade what stands beside a leaf.
      const auto is_near = [&](const hex_grid::Doorway& doorway) {
        return flat_distance(doorway.sill, point) < 1.3F;
      };
      if (std::ranges::any_of(hex_grid::doorways(), is_near)) continue;
      const bool clear = hex_grid::is_clear(swings, light.at, point);
      if (clear && hex_grid::cell_at(point) != 0) ++beyond;
      if (clear != reach.is_clear_to(point)) ++wrong;
    }
  }
  EXPECT_GT(beyond, 100);
  EXPECT_LT(wrong, beyond / 20) << "only at the very edge of a wedge";
}

TEST(MazePicture, ASliverFallsThroughADoorThatIsAjarAsFarAsTheLampReaches) {
  Game game;
  game.player().position = {0, 0, -2.25F};
  game.player().pitch = -0.4F;
  game.swing_north_door(0.65F, entity_state::closing);
  const render::Image image = picture_of(game);
  const auto floor_at = [&](float x, float z) { return brightness_at(image, game, {x, 0, z}); };
  EXPECT_GT(floor_at(0, -4), 40);
  EXPECT_LT(floor_at(-0.8F, -4), 12) << "beside the wedge";
  EXPECT_LT(floor_at(0, -lamp_reach - 0.7F), 12);
}

TEST(MazePicture, TheSliverShowsGrinnyAndAShutDoorHidesIt) {
  const auto difference = [](float swing) {
    Game game;
    game.player().position.z = -1.4F;
    if (swing > 0) game.swing_north_door(swing);
    const render::Image empty = picture_of(game);
    game.add_grinny({0, 0, -4.3F});
    return mean_difference(empty, picture_of(game), patch_at(game.scene.camera, {0, 1.6F, -4}, 50));
  };
  EXPECT_GT(difference(0.42F), 30);
  EXPECT_LT(difference(0), 1);
}

TEST(MazePicture, ADoorIsRedAndAMirrorShowsWhatIsBehindThePlayer) {
  Game game;
  game.player().position.z = -0.5F;
  const auto redness = [&] {
    const glm::vec3 colour = mean_colour(picture_of(game), {{230, 320}, {180, 80}});
    return colour.r / colour.g;
  };
  EXPECT_GT(redness(), 1.7F);
  game.view().maze_doors.reset();
  EXPECT_LT(redness(), 1.3F);

  const render::Image empty = picture_of(game);
  game.add_grinny({0, 0, 1.3F});
  const Patch reflection = patch_at(game.scene.camera, {0, 1.6F, -2 * hex_grid::apothem - 1}, 40);
  EXPECT_GT(mean_difference(empty, picture_of(game), reflection), 12);
}

TEST(MazePicture, WithTheLampDeadOnlyTheDoorsGrinsShowUntilTheFlash) {
  Game game;
  game.lamp().progress = 0;
  const render::Image dark = picture_of(game);
  EXPECT_LT(mean_brightness(dark), 1.5F);
  EXPECT_GT(brightness_at(dark, game, {0, 1.72F, -hex_grid::apothem}, 24), 12);
  game.flash();
  EXPECT_GT(mean_brightness(picture_of(game)), 70);
}

TEST(MazePicture, EachLandmarkAndTheSpareBulbIsDrawn) {
  Game game;
  game.player().yaw = pi / 6;
  game.player().pitch = -0.2F;
  std::vector<render::Image> images{picture_of(game)};
  for (const std::string_view name : landmark_names) {
    game.add(EntityId{40}, entity_kind::landmark, name, {0, 0, 0}, pi / 6);
    images.push_back(picture_of(game));
  }
  game.add(EntityId{40}, entity_kind::bulb, "", {-1, 0, -1.5F});
  images.push_back(picture_of(game));
  for (std::size_t i = 1; i < images.size(); ++i) {
    for (std::size_t other = 0; other < i; ++other)
      EXPECT_GT(mean_difference(images[i], images[other], {{300, 100}, {200, 300}}), 1) << i;
  }
}

TEST(MazePicture, FromOverheadMirrorsAreBrighterThanDoorsAndAClosedRingIsDark) {
  Game game;
  game.viewpoint.mode = scene::CameraMode::overhead;
  game.lamp().progress = 0;
  game.player().position = hex_grid::cells()[4].centre;
  game.set(gauge_kind::open_rings, 2);
  const render::Image image = picture_of(game);
  const auto wall = [&](std::size_t door) {
    return brightness_at(image, game, hex_grid::doorways()[door].sill, 4);
  };
  ASSERT_FALSE(game.view().maze_doors[1]);
  EXPECT_GT(wall(1), 1.5F * wall(Game::north_door));
  const auto floor = [&](std::size_t cell) {
    return brightness_at(image, game, hex_grid::cells()[cell].centre);
  };
  EXPECT_GT(floor(hex_grid::cells_within(1)), 15);
  EXPECT_LT(floor(hex_grid::cells_within(2)), 1);
}

TEST(MazePicture, APrintDevelopsOutOfGreyAndKeepsClearOfTheWords) {
  Game game;
  game.add_grinny({0, 0, -1.5F});
  game.end_round(Phase::won);
  game.add_photograph(entity_state::hit);
  const render::Image print = picture_of(game);
  EXPECT_LT(mean_brightness(print, {{0, 0}, {640, 67}}), 0.01F);
  EXPECT_LT(mean_brightness(print, {{0, 346}, {640, 134}}), 0.01F);
  EXPECT_GT(mean_brightness(print, {{280, 312}, {80, 14}}), 180) << "the card's foot";

  const auto contrast = [](const render::Image& image) {
    const Patch picture{{240, 110}, {160, 160}};
    const float mean = mean_brightness(image, picture);
    return mean_over(
        picture, [&](glm::ivec2 at) { return std::abs(brightness(colour_at(image, at)) - mean); });
  };
  EXPECT_GT(contrast(print), 20);
  game.scene.print = 0;
  EXPECT_LT(contrast(shoot_maze(game, game.scene, clean_tape)), 2);
}

// To and fro over a sill, under lamps that stutter red, and then a flash and its print.
TEST(Flashing, TheMazeAtItsWorstStaysWithinTheLimit) {
  constexpr int frame_rate = 30;
  Game game;
  game.dt = 1.0 / frame_rate;
  game.set(gauge_kind::closing_time, 9);
  game.add_grinny({0.3F, 0, -1});
  FlashMeter meter(frame_rate);
  for (int frame = 0; frame < 70; ++frame) {
    game.add_lamp(Game::lamp_id, Game::player_id,
                  frame > 20 && frame / 3 % 2 == 0 ? Game::north_cell : 0);
    game.lamp().state = entity_state::catching;
    game.lamp().progress = frame > 20 || frame / 3 % 2 == 1 ? 1 : 0;
    if (frame == 42) game.flash();
    if (frame == 52) {
      game.end_round(Phase::won);
      game.add_photograph(entity_state::hit);
    }
    meter.watch(shoot_maze(game, game.frame(), {.quality = render::Quality::low, .brightness = 2}));
  }
  EXPECT_LE(meter.flashes(), 3);
  EXPECT_GE(meter.flashes(), 1);
}

TEST(Flashing, ADeathInTheMazeStaysWithinTheLimit) {
  constexpr int frame_rate = 30;
  Game game;
  game.dt = 1.0 / frame_rate;
  FlashMeter meter(frame_rate);
  for (int frame = 0; frame < 4 * frame_rate; ++frame) {
    if (frame == 1) game.flash();
    if (frame == 8) game.catch_player();
    if (frame == 113) game.end_round(Phase::lost);
    meter.watch(shoot_maze(game, game.frame(), {.quality = render::Quality::low, .brightness = 2}));
  }
  EXPECT_LE(meter.flashes(), 3);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
