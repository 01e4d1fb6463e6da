// Tests how the room and the things in it are rendered.
#include <gtest/gtest.h>

#include <set>

#include "client/render/room/ball_pit.hpp"
#include "client/render/room/kinds.hpp"
#include "client/render/room/level_model.hpp"
#include "shared/levels/drawn_kinds.hpp"
#include "tests/client/render/frame_states.hpp"
#include "tests/client/render/shared_renderer.hpp"

namespace nightshift::THIS_FILE {
namespace {

using glm::vec3;

// A floor, and a pale wall 6 m north of the origin.
Level yard() {
  return {.sight = 45,
          .blocks = {{.kind = "floor", .at = {0, -0.5F, 0}, .size = {30, 0.5F, 30}},
                     {.kind = "screen", .at = {0, 0, -6.25F}, .size = {30, 8, 0.5F}}}};
}

// From the origin, facing north, with the flashlight at the eye.
scene::Scene look_north() {
  const vec3 eye{0, 1.6F, 0};
  return {.cut = true, .room = true, .camera = {.eye = eye}, .beams = {{.origin = eye}}};
}

float brightness_at(const Level& level, const scene::Scene& scene, vec3 point, int side = 12) {
  return mean_brightness(shoot(level, scene, clean_tape), patch_at(scene.camera, point, side));
}

// The renderer's other tables are compared with their lists when they are compiled.
TEST(Kinds, CheckKnowsJustThoseThatAreModelled) {
  EXPECT_TRUE(levels::has_just_these(render::all_kinds(), levels::model_kinds));
  std::set<std::size_t> shapes;
  for (const std::string_view kind : levels::lamp_kinds)
    shapes.insert(render::model_level({.lamps = {{std::string(kind)}}}).quads.size());
  EXPECT_EQ(shapes.size(), levels::lamp_kinds.size()) << "each kind of lamp has its own model";
}

TEST(Flashlight, LightsWhatItPointsAt) {
  const vec3 left{-3.5F, 1.6F, -6};
  const vec3 right{3.5F, 1.6F, -6};
  scene::Scene scene = look_north();
  for (const auto& [lit, unlit] : {std::pair(left, right), std::pair(right, left)}) {
    scene.beams[0].direction = glm::normalize(lit - scene.camera.eye);
    EXPECT_GT(brightness_at(yard(), scene, lit), 3 * brightness_at(yard(), scene, unlit));
  }
}

TEST(Flashlight, EachPlayerHasTheirOwn) {
  const vec3 spot{4.2F, 1.6F, -6};
  scene::Scene scene = look_north();
  const float alone = brightness_at(yard(), scene, spot);
  scene.beams.push_back({.origin = {spot.x, 1.6F, -1}});
  EXPECT_GT(brightness_at(yard(), scene, spot), 2 * alone);
}

TEST(Flashlight, AShelfCastsAShadow) {
  // The flashlight is off to the left, so the shadow falls where the camera can see it.
  scene::Scene scene = look_north();
  scene.beams[0] = {.origin = {-4, 1.6F, 0}, .direction = glm::normalize(vec3(2, 0, -3))};
  Level level = yard();
  const render::Image bare = shoot(level, scene, clean_tape);
  level.blocks.push_back({.kind = "shelf", .at = {-3, 0, -2}, .size = {1.4F, 2.6F, 0.8F}});
  const render::Image shaded = shoot(level, scene, clean_tape);

  const float in_shadow = mean_over(patch_at(scene.camera, {0, 1.6F, -6}, 120), [&](glm::ivec2 at) {
    return brightness(colour_at(shaded, at)) < 0.6F * brightness(colour_at(bare, at)) ? 1.0F : 0;
  });
  EXPECT_GT(in_shadow, 0.1F);
  EXPECT_LT(in_shadow, 0.8F) << "an open rack lets light through";
}

TEST(Flashlight, GrinnyCastsAShadow) {
  const vec3 behind_its_head{0, 1.9F, -6};
  scene::Scene scene = look_north();
  scene.beams[0] = {.origin = {-6, 1.6F, 0}, .direction = glm::normalize(vec3(1, 0, -1))};
  const float bare = brightness_at(yard(), scene, behind_its_head, 40);
  scene.figures = staged(classic_briefing(), encounter({-9, 0, 3}, 0, 0, {-3, 0, -3}, 0)).figures;
  EXPECT_LT(brightness_at(yard(), scene, behind_its_head, 40), 0.8F * bare);
}

TEST(Lamps, EachLightsItsOwnPartOfTheFloorAsBrightlyAsTheSceneSays) {
  Level level = yard();
  level.lamps.resize(100, {.kind = "fluorescent", .at = {0, 90, 0}});
  level.lamps[3].at = {-4, 2.5F, -4};
  level.lamps[99].at = {4, 2.5F, -4};
  scene::Scene scene = look_north();
  scene.camera.eye.z = 3;
  scene.beams.clear();
  scene.lamps.assign(100, 0);
  const auto under = [&](std::size_t lamp) {
    return brightness_at(level, scene, level.lamps[lamp].at * vec3(1, 0, 1), 40);
  };
  const float left_in_dark = under(3);
  const float right_in_dark = under(99);
  scene.lamps[99] = 1;
  EXPECT_GT(under(99), 2 * right_in_dark);
  EXPECT_LT(under(3), 1.3F * left_in_dark);
}

TEST(Blocks, AnOpenDoorIsOutOfTheWay) {
  Level level = yard();
  const render::Image no_doors = shoot(level, look_north(), clean_tape);
  for (const float x : {-1.0F, 1.0F}) {
    level.blocks.push_back({.kind = "hatch", .at = {x, 0, -3}, .size = {1, 3, 0.1F}, .door = true});
  }
  scene::Scene scene = look_north();
  scene.open_doors.set(1);
  const render::Image image = shoot(level, scene, clean_tape);
  EXPECT_GT(mean_difference(image, no_doors, patch_at(scene.camera, {-1, 1.6F, -3}, 40)), 10);
  EXPECT_LT(mean_difference(image, no_doors, patch_at(scene.camera, {1, 1.6F, -3}, 40)), 1);
}

TEST(Blocks, ARampRisesTowardsItsFront) {
  Level level = yard();
  const scene::Scene scene = look_north();
  const render::Image bare = shoot(level, scene, clean_tape);
  // Its front faces west.
  level.blocks.push_back({.at = {0, 0, -3}, .size = {0.2F, 3, 3}, .yaw = pi / 2, .ramp = true});
  const render::Image image = shoot(level, scene, clean_tape);
  EXPECT_GT(mean_difference(image, bare, patch_at(scene.camera, {-1, 1.6F, -3}, 30)), 10);
  EXPECT_LT(mean_difference(image, bare, patch_at(scene.camera, {1, 1.6F, -3}, 30)), 3);
}

TEST(Decor, ASignShowsItsText) {
  Level level = yard();
  level.decor = {{.kind = "sign", .at = {0, 1, -6}, .size = {3, 1.2F, 0.02F}, .yaw = pi}};
  const scene::Scene scene = look_north();
  const render::Image blank = shoot(level, scene, clean_tape);
  level.decor[0].text = "KEEP OUT";
  const Patch middle = patch_at(scene.camera, {0, 1.6F, -6}, 24);
  EXPECT_GT(mean_difference(shoot(level, scene, clean_tape), blank, middle), 20);
}

TEST(Decor, EveryKindSurvivesAbsurdSizesAndText) {
  Level level = yard();
  const render::Image bare = shoot(level, look_north(), clean_tape);
  std::vector<std::string> kinds{"shelf",  "tape_player", "platform", "no such kind",
                                 "screen", "monitor",     "dials",    "glass",
                                 "hazard", "sigil",       "spill",    "game"};
  const auto add = [&](const std::string& kind) {
    if (std::ranges::count(kinds, kind) == 0) kinds.push_back(kind);
  };
  for (const Block& block : classic_briefing().level.decor) add(block.kind);
  for (const Block& block : modes::parse_level(modes::built_in_file("night_watch.toml")).decor) {
    if (render::is_print_kind(block.kind)) add(block.kind);
  }
  // They lie far behind the camera, so the picture should stay as it was.
  for (const std::string& kind : kinds) {
    for (const vec3 size : {vec3(0), vec3(0.011F), vec3(400, 0.02F, 0), vec3(0.02F, 400, 0)}) {
      level.decor.push_back({.kind = kind, .at = {0, 0, 99}, .size = size, .text = "|\xff|漢 |"});
    }
  }
  EXPECT_EQ(mean_difference(shoot(level, look_north(), clean_tape), bare), 0);
}

TEST(Decor, NoModelStraysFromItsBlockAtAnAbsurdSize) {
  for (const render::Kind& kind : render::all_kinds()) {
    for (const vec3 size : {vec3(0), vec3(0.011F), vec3(400, 0.02F, 0), vec3(0.02F, 400, 0)}) {
      const render::Model model =
          render::model_level({.decor = {{.kind = std::string(kind.name), .size = size}}});
      EXPECT_TRUE(std::ranges::all_of(model.quads, [](const render::Quad& quad) {
        return std::abs(quad.corners[0].position.z) < 5 && glm::length(quad.corners[0].normal) < 2;
      })) << kind.name;
    }
  }
}

TEST(Decor, ACrowdedLevelCannotMakeAnEndlessModel) {
  const Block long_shelf{.kind = "shelf", .size = {400, 2.6F, 0.8F}};
  const std::vector<Block> crowd(max_level_parts, long_shelf);
  const std::vector<Zone> pits(max_level_parts, {"ball_pit", {0, 0, 0}, max_zone_radius});
  EXPECT_LT(render::model_level({.blocks = crowd, .decor = crowd, .zones = pits}).quads.size(),
            200'000U);
}

TEST(Tapes, AppearOnlyWhileListedAndShowInTheDark) {
  scene::Scene scene = look_north();
  scene.beams.clear();
  const vec3 hovering{0, 0.62F, -4};
  const float without = brightness_at(yard(), scene, hovering, 20);
  scene.entities.push_back(entity_at(entity_kind::tape, 7, {0, 0, -4}));
  EXPECT_GT(brightness_at(yard(), scene, hovering, 20), without + 15);
}

TEST(Tapes, SpinWithGameTime) {
  scene::Scene scene = look_north();
  scene.beams.clear();
  scene.entities.push_back(entity_at(entity_kind::tape, 7, {0, 0, -3}));
  const Patch tape = patch_at(scene.camera, {0, 0.62F, -3}, 40);
  const render::Image first = shoot(yard(), scene, clean_tape);
  scene.clock += 1;
  EXPECT_EQ(mean_difference(shoot(yard(), scene, clean_tape), first, tape), 0) << "paused";
  scene.seconds += 1;
  EXPECT_GT(mean_difference(shoot(yard(), scene, clean_tape), first, tape), 10);
}

TEST(Exit, AppearsOnlyWhileListedAndGlowsAcrossTheHall) {
  const Briefing briefing = classic_briefing();
  const vec3 exit = find_kind(briefing.level.markers, "exit")->at;
  scene::Scene scene{.room = true, .camera = {.eye = {3, 1.6F, -14}, .yaw = pi}};
  const Patch door = patch_at(scene.camera, exit, 14);
  EXPECT_LT(mean_colour(shoot(briefing.level, scene), door).g, 35);

  scene.entities.push_back(entity_at(entity_kind::exit, 9, exit));
  const vec3 glow = mean_colour(shoot(briefing.level, scene), door);
  EXPECT_GT(std::min(glow.g, glow.b), glow.r + 35);
}

TEST(Grinny, StandsOutInTheBeamAtSixteenMetres) {
  const Briefing briefing = classic_briefing();
  scene::Scene scene = staged(briefing, encounter({2.6F, 0, 13}, 0, 0, {2.6F, 0, -3}, 0));
  const Patch face = patch_at(scene.camera, {2.6F, 1.7F, -3}, 16);
  const float with = mean_brightness(shoot(briefing.level, scene), face);
  scene.figures.clear();
  EXPECT_GT(with, 1.25F * mean_brightness(shoot(briefing.level, scene), face));
}

TEST(Grinny, ItsEyesShowRedInTheDarkAtTwentyMetres) {
  scene::Scene scene = staged(classic_briefing(), encounter({0, 0, 15}, 0, 0, {0, 0, -5}, 0));
  scene.beams.clear();
  const render::Image image = shoot(yard(), scene);
  const Patch head = patch_at(scene.camera, {0, 1.7F, -5}, 30);
  const float red_share = mean_over(head, [&](glm::ivec2 at) {
    const vec3 colour = colour_at(image, at);
    return colour.r > 70 && colour.r > 2 * colour.g ? 1.0F : 0;
  });
  EXPECT_GT(red_share, 0);
  EXPECT_LT(red_share, 0.03F) << "they are tiny";
}

TEST(Cutaway, LooksThroughTheCeilingAtALitRoom) {
  const Briefing briefing = classic_briefing();
  scene::Scene scene{.room = true, .camera = {.eye = {0, 30, 0}, .pitch = -1.5F, .cutaway = true}};
  const Patch carpet = patch_at(scene.camera, {-4, 0.3F, 6}, 30);
  const vec3 seen = mean_colour(shoot(briefing.level, scene, clean_tape), carpet);
  EXPECT_GT(seen.r, std::max(2 * seen.g, 40.0F));
  scene.camera.cutaway = false;
  EXPECT_LT(mean_colour(shoot(briefing.level, scene, clean_tape), carpet).r, 30);
}

TEST(BallPit, BallsPartRoundABodyAndSettleBack) {
  const Zone pit{"ball_pit", {5, 0, 7}, 2};
  std::vector<render::Ball> balls = render::fill_pit(pit);
  const std::array wader{pit.at + vec3(0.6F, 0, 0)};
  const auto touching = [&] {
    return std::ranges::count_if(balls, [&](const render::Ball& ball) {
      return flat_distance(ball.position, wader[0]) < 0.35F;
    });
  };
  const auto at_rest = touching();
  ASSERT_GT(at_rest, 10);

  render::part_balls(balls, pit, wader, 0.25F);
  EXPECT_EQ(touching(), 0);
  for (const render::Ball& ball : balls)
    EXPECT_LT(flat_distance(ball.position, pit.at), pit.radius);
  render::part_balls(balls, pit, {}, 0.1F);
  EXPECT_LT(touching(), at_rest / 2) << "the wake lingers";
  render::part_balls(balls, pit, {}, 5);
  EXPECT_EQ(touching(), at_rest);
}

TEST(BallPit, ThePictureShowsTheHoleThatAWaderMakes) {
  Level level = yard();
  level.zones = {{"ball_pit", {0, 0, 0}, 2}};
  const vec3 above{0, 4, 0};
  scene::Scene scene{.cut = true, .room = true, .camera = {.eye = above, .pitch = -1.5F}};
  scene.beams = {{.origin = above, .direction = {0, -1, 0}}};
  const float full = brightness_at(level, scene, {0, 0.2F, 0}, 50);
  scene.entities.push_back(entity_at(entity_kind::grinny, 2, {0, 0, 0}, entity_state::stalking));
  EXPECT_LT(brightness_at(level, scene, {0, 0.2F, 0}, 50), 0.8F * full);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
