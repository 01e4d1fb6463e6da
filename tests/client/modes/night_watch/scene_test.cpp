// Tests the scene that the stage builds in Night Watch's building.
#include <gtest/gtest.h>

#include "client/figure/grinny/pose.hpp"
#include "client/modes/night_watch/figure/crew/anatomy.hpp"
#include "client/modes/night_watch/figure/models.hpp"
#include "client/modes/night_watch/sounds.hpp"
#include "client/scene/puppet.hpp"
#include "shared/modes/night_watch/kinds.hpp"
#include "shared/world/shifts.hpp"
#include "tests/client/scene/scene_driver.hpp"
#include "tests/support/night_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using glm::vec3;

const Level& building() {
  static const Level level = modes::parse_level(modes::built_in_file("night_watch.toml"));
  return level;
}

vec3 floor_of(std::string_view room_kind) {
  const Room& room = *find_kind(building().rooms, room_kind);
  return {(room.low.x + room.high.x) / 2, room.low.y, (room.low.z + room.high.z) / 2};
}

// The player stands in the middle of the hall during a round, and Grinny is away.
struct Night : SceneDriver {
  Night() {
    briefing.mode = night_watch_name;
    briefing.level = building();
    frame_state.view.stage = stage_kind::round;
    frame_state.view.entities.reserve(8);
    player().position = floor_of(room_kind::hall);
    grinny().state = entity_state::hiding;
  }

  Entity& add(std::string_view kind, std::string_view state, vec3 offset) {
    auto& entities = frame_state.view.entities;
    return entities.emplace_back(Entity{.id = EntityId(100 + entities.size()),
                                        .kind = std::string(kind),
                                        .state = std::string(state),
                                        .since = to_ticks(frame_state.seconds),
                                        .position = player().position + offset,
                                        .yaw = pi});
  }

  void set(std::string_view gauge, int value) {
    frame_state.view.gauges = {{std::string(gauge), value}};
  }

  void open(std::string_view screen, std::string_view panel, const Entity& subject) {
    frame_state.view.screen = screen;
    frame_state.view.panels = {{.kind = std::string(panel), .subject = subject.id}};
  }

  float brightest(bool emergency) const {
    float most = 0;
    for (std::size_t i = 0; i < scene.lamps.size(); ++i) {
      if ((briefing.level.lamps[i].kind == lamp_kind::emergency) == emergency)
        most = std::max(most, scene.lamps[i]);
    }
    return most;
  }
};

// From -1 to 1 across the picture, and to the same scale upwards.
glm::vec2 in_picture(const scene::Camera& camera, vec3 point) {
  const vec3 seen =
      (point - camera.eye) * figure::rotation({camera.yaw, camera.pitch, camera.roll});
  return glm::vec2(seen) / (-seen.z * std::tan(camera.fov / 2));
}

TEST(NightLamps, OnlyTheEmergencyOnesAreLitWhileThePowerIsOff) {
  Night night;
  for (const int power : {1, 0, 1}) {
    night.set(gauge_kind::power, power);
    night.run(2.5);
    EXPECT_GT(night.brightest(power == 0), 0.9F);
    EXPECT_EQ(night.brightest(power == 1), 0);
    EXPECT_EQ(night.scene.ambience.power, power == 1);
  }
}

TEST(NightLamps, ARageDimsThemAndWearsTheTape) {
  Night night;
  night.frame_state.view.stage = stage_kind::rage;
  night.run(4, [&](const scene::Scene& /*scene*/) { ASSERT_LT(night.brightest(false), 0.5F); });
  EXPECT_EQ(night.scene.mood, scene::Mood::rage);
  EXPECT_GT(night.scene.wear.threat, 0.5F);
}

TEST(Sanity, WearsTheTapeFromFiftyDown) {
  const auto wear_at = [](int sanity) {
    Night night;
    night.set(gauge_kind::sanity, sanity);
    return night.frame().wear.threat;
  };
  EXPECT_EQ(wear_at(50), 0);
  EXPECT_GT(wear_at(30), 0.2F);
  EXPECT_GT(wear_at(5), wear_at(30) + 0.2F);
}

TEST(Phantom, AFigureStaysAtTheEdgeOfSightAndIsGoneForGoodWhenLookedAt) {
  Night night;
  const Entity& phantom = night.add(entity_kind::phantom, entity_state::figure, {3, 0, -5});
  EXPECT_EQ(count_figures(night.run(2), &figure::grinny_model), 1);
  night.player().yaw = bearing(night.player().position, phantom.position);
  EXPECT_EQ(count_figures(night.run(0.6), &figure::grinny_model), 0);
  night.player().yaw = 0;
  EXPECT_EQ(count_figures(night.run(1), &figure::grinny_model), 0);
  EXPECT_EQ(night.count(audio::night_sound("phantom_gone")), 1);
}

TEST(Phantom, AKnockIsHeardOnceAndFootstepsComeNearer) {
  Night night;
  night.frame();
  night.add(entity_kind::phantom, entity_state::knocking, {3, 0, 0});
  night.add(entity_kind::phantom, entity_state::footsteps, {0, 0, 6});
  night.run(3);
  EXPECT_EQ(night.count(audio::night_sound("knocking")), 1);
  std::erase_if(night.cues, [](const scene::Cue& cue) {
    return cue.kind != audio::night_sound("phantom_step");
  });
  ASSERT_GE(night.cues.size(), 5U);
  EXPECT_LT(night.cues.back().position->z, night.cues.front().position->z - 1);
  EXPECT_TRUE(night.scene.figures.empty());
}

TEST(Ambush, GrinnyCrouchesQuiteStillAndThenRises) {
  Night night;
  night.grinny().position = night.player().position + vec3(0, 0, -5);
  night.grinny().state = entity_state::dormant;
  const figure::Figure first = night.frame().figures.at(0);
  const auto grin = [](const figure::Figure& figure) {
    return figure::grinny::face_point(figure, figure::grinny::face::grin);
  };
  EXPECT_LT(grin(first).y, 1.1F);
  night.run(9, [&](const scene::Scene& scene) {
    const figure::Bone hand = figure::grinny::bone::hand[1];
    ASSERT_LT(glm::distance(scene.figures.at(0).bones[hand][3], first.bones[hand][3]), 0.001F);
  });
  night.grinny().state = entity_state::stalking;
  EXPECT_GT(grin(night.run(1).figures.at(0)).y, 1.3F);
}

TEST(CloseUp, StaysOnALockdownUntilThePlayerLooksAway) {
  Night night;
  night.player().pitch = -0.6F;
  const Entity& visitor = night.add(entity_kind::crew, entity_state::waiting, {0, 0, -1.6F});
  night.open(screen_kind::inspection, panel_kind::papers, visitor);
  night.run(1);
  night.frame_state.view.screen.clear();
  night.add(entity_kind::shutter, "", {0, 0, -1.6F});
  EXPECT_GT(night.run(2).camera.pitch, -0.2F);
  night.player().yaw = 0.5F;
  EXPECT_NEAR(night.run(0.5).camera.pitch, -0.6F, 0.02F);
}

TEST(CloseUp, EasesOntoTheVisitorFromTheWaistUpAndBack) {
  Night night;
  night.player().yaw = 0.7F;
  const Entity& visitor = night.add(entity_kind::crew, entity_state::waiting, {0, 0, -1.6F});
  float yaw = night.frame().camera.yaw;
  night.open(screen_kind::inspection, panel_kind::papers, visitor);
  const scene::Camera camera =
      night
          .run(1,
               [&](const scene::Scene& scene) {
                 ASSERT_LT(std::abs(std::exchange(yaw, scene.camera.yaw) - scene.camera.yaw),
                           0.05F);
               })
          .camera;
  for (const vec3 point :
       {vec3(-0.24F, 1.35F, 0), vec3(0.24F, 1.35F, 0), vec3(0, 1.85F, 0), vec3(0, 1.03F, 0)}) {
    const glm::vec2 seen = glm::abs(in_picture(camera, visitor.position + point));
    EXPECT_LT(seen.x, 1.0F / 3);
    EXPECT_LT(seen.y, 9.0F / 16);
    EXPECT_GT(std::max(seen.x, seen.y), 0.27F);
  }
  night.frame_state.view.screen.clear();
  EXPECT_NEAR(night.run(0.3).camera.yaw, 0.7F, 0.01F);
}

TEST(Crew, TracesShowOnlyInTheVioletBeam) {
  Night night;
  night.player().light = night.player().beam = false;
  night.add(entity_kind::crew, entity_state::waiting, {0, 0, -1.3F}).traces = 4;
  EXPECT_EQ(count_figures(night.frame(), &figure::traces_model), 0);
  night.player().ultraviolet = true;
  EXPECT_EQ(count_figures(night.frame(), &figure::traces_model), 1);
  EXPECT_TRUE(night.scene.beams.at(0).ultraviolet);
  EXPECT_EQ(night.count(audio::night_sound("lamp_switch")), 1);
}

TEST(Crew, TheJawMovesForAsLongAsTheirWordsTake) {
  Night night;
  Entity& worker = night.add(entity_kind::crew, entity_state::talking, {0, 0, -1.3F});
  worker.look = 77;
  night.happen(event_kind::spoke, worker.id, worker.position);
  night.frame_state.recent.back().text = "Evening. Cold one, isn't it?";
  const auto is_open = [](const scene::Scene& scene) {
    const auto& bones = scene.figures.at(0).bones;
    return glm::distance(bones[figure::crew::bone::jaw][2], bones[figure::crew::bone::head][2]) >
           0.005F;
  };
  EXPECT_TRUE(is_open(night.run(1.5)));
  EXPECT_FALSE(is_open(night.run(0.3)));
  EXPECT_EQ(night.first(audio::night_sound("spoke"))->look, 77U);
}

TEST(Cctv, TakesTheCamerasPlaceThroughBlackAndLeavesTheFlashlightBehind) {
  Night night;
  const Entity& camera = night.add(entity_kind::camera, "", {4, 3, 4});
  night.run(1);
  night.open(screen_kind::computer, panel_kind::cctv, camera);
  EXPECT_GT(night.frame().wear.fade, 0.7F);
  const scene::Scene& scene = night.run(1.5);
  EXPECT_TRUE(scene.camera.cctv);
  EXPECT_EQ(scene.camera.eye, camera.position);
  EXPECT_EQ(scene.wear.fade, 0);
  for (const scene::Beam& beam : scene.beams) EXPECT_EQ(beam.origin, camera.position);
}

TEST(HandOver, IsCoveredByATearAndComesUpFromBlack) {
  Night night;
  night.run(2);
  night.player().position = floor_of(room_kind::office);
  ++night.player().teleports;
  night.frame_state.view.stage = stage_kind::office;
  EXPECT_GT(night.frame().wear.fade, 0.9F);
  EXPECT_EQ(night.scene.wear.glitch, 1);
  EXPECT_EQ(night.scene.mood, scene::Mood::office);
  EXPECT_EQ(night.scene.ambience.room, room_kind::office);
  EXPECT_GT(night.run(0.3).wear.fade, 0.3F);
  EXPECT_EQ(night.run(3).wear.fade, 0);
  EXPECT_EQ(night.count(audio::shared_sound("step_carpet")), 0);
}

TEST(Capture, GrinnyTakesTheHusksPlaceAndPlayGoesOnAfterwards) {
  Night night;
  night.add(entity_kind::cast, entity_state::prowling, {0, 0, -0.9F});
  night.frame();
  night.catch_player({0, 0, -0.9F});
  EXPECT_EQ(count_figures(night.run(3.5), &figure::cast_model), 0);
  EXPECT_EQ(count_figures(night.scene, &figure::grinny_model), 1);
  night.grinny().state = entity_state::hiding;
  night.player().state = entity_state::alive;
  ++night.player().teleports;
  night.run(4, [](const scene::Scene& scene) { ASSERT_EQ(scene.mood, scene::Mood::calm); });
  EXPECT_EQ(night.scene.wear.snow + night.scene.wear.fade, 0);
}

TEST(Belongings, LieWhereTheyAreAndAreHeldAtTheCornersOfThePicture) {
  Night night;
  const Entity& fuse = night.add(entity_kind::item, item_kind::fuse, {1, 0, -2});
  night.add(entity_kind::item, "from a later version", {2, 0, -2});
  night.frame_state.view.panels = {{.kind = "slots", .lines = {{"empty"}, {"tonic"}}}};
  scene::Scene scene = night.frame();
  std::erase_if(scene.props,
                [](const scene::Prop& prop) { return prop.kind == scene::PropKind::grille; });
  ASSERT_EQ(scene.props.size(), 2U);
  EXPECT_EQ(scene.props[0].kind, scene::PropKind::fuse);
  EXPECT_EQ(vec3(scene.props[0].placement[3]), fuse.position);
  EXPECT_EQ(scene.props[1].kind, scene::PropKind::tonic);
  const glm::vec2 held = in_picture(scene.camera, scene.props[1].placement[3]);
  EXPECT_EQ(count_figures(scene, &figure::watchman_model), 1) << "the hand";
  EXPECT_GT(held.x, 0.4F);
  EXPECT_LT(held.y, -0.2F);
}

TEST(NightCues, ADoorSaysWhatKindItIsAndThePagerHasNoPlace) {
  Night night;
  const vec3 door = find_kind(building().blocks, door_kind::office)->at;
  night.happen(event_kind::door_moved, Night::player_id, door);
  night.frame_state.fresh.back().count = 1;
  night.happen(event_kind::paged, EntityId::none);
  night.frame();
  EXPECT_EQ(night.first(audio::night_sound("door_opened"))->variant, door_kind::office);
  EXPECT_LT(flat_distance(night.first(audio::night_sound("door_opened"))->position.value(), door),
            0.01F);
  EXPECT_FALSE(night.first(audio::night_sound("pager"))->position);
}

TEST(NightCues, FootstepsFollowTheFloorAndTheWalker) {
  Night night;
  night.player().position = floor_of(room_kind::generator);
  for (Block& block : night.briefing.level.blocks) block.text = "concrete";
  night.velocity = {0, 0, -1};
  Entity& member = night.add(entity_kind::cast, entity_state::walking, {1, 0, 0});
  Entity& husk = night.add(entity_kind::cast, entity_state::prowling, {-1, 0, 0});
  night.run(1.2,
            [&](const scene::Scene& /*scene*/) { husk.position.z = member.position.z += 0.02F; });
  EXPECT_EQ(night.count(audio::shared_sound("step_concrete")), 1);
  EXPECT_GE(night.count(audio::night_sound("cast_step")), 2);
  EXPECT_GE(night.count(audio::night_sound("husk_step")), 2);
}

TEST(Overhead, FollowsThePlayersFloorAndLeavesOutThoseAbove) {
  Night night;
  night.viewpoint.mode = scene::CameraMode::overhead;
  night.add(entity_kind::cast, entity_state::idle, {0, 0, 0}).position = floor_of(room_kind::bay);
  for (const auto room : {room_kind::generator, room_kind::hall, room_kind::bridge}) {
    night.player().position = floor_of(room);
    const scene::Scene& scene = night.frame();
    EXPECT_LT(glm::length(in_picture(scene.camera, floor_of(room))), 0.01F);
    EXPECT_NEAR(scene.camera.cut_height - floor_of(room).y, 2.5F, 0.01F);
    EXPECT_EQ(count_figures(scene, &figure::cast_model), room == room_kind::bridge ? 1 : 0);
  }
}

std::ptrdiff_t count_of(const Night& night, scene::PropKind kind) {
  return std::ranges::count(night.scene.props, kind, &scene::Prop::kind);
}

TEST(NightScares, EveryShippedOneHasAFigureAPoseAndASoundThatTheClientKnows) {
  const auto& tuning = shipped_night_rules().tuning.part<night_watch::NightTuning>();
  const auto check = [](std::string_view figure, const std::string& pose,
                        const std::string& sound) {
    Night night;
    night.run(0.1);
    const std::size_t figures = night.scene.figures.size();
    if (!figure.empty()) {
      const scene::PuppetKind* kind = scene::find_puppet(figure);
      ASSERT_NE(kind, nullptr);
      EXPECT_TRUE(pose.empty() || std::ranges::count(kind->poses, pose) == 1) << pose;
      night.add(entity_kind::apparition, figure, {0, 0, -4}).pose = pose;
      night.run(0.1);
      EXPECT_GT(night.scene.figures.size(), figures);
    }
    if (sound.empty()) return;
    night.frame_state.fresh = {{.kind = std::string(event_kind::noise), .facts = {.topic = sound}}};
    night.frame();
    EXPECT_TRUE(std::ranges::any_of(night.scene.cues, [&](const scene::Cue& cue) {
      return cue.kind->name == sound;
    })) << sound;
  };
  for (const night_watch::Scare& scare : tuning.scares.all) {
    SCOPED_TRACE(scare.name);
    check(scare.figure == "troupe" ? "cast" : scare.figure, scare.pose, scare.effects.sound);
  }
  for (const auto& beats : {tuning.finale.right, tuning.finale.wrong}) {
    for (const night_watch::Beat& beat : beats) check("cast", beat.pose, beat.effects.sound);
  }
}

TEST(NightScares, ABlackoutPutsOutEveryLampAndThePaIsSpoken) {
  Night night;
  night.set(gauge_kind::blackout, 1);
  night.run(1);
  EXPECT_EQ(std::max(night.brightest(false), night.brightest(true)), 0);
  night.frame_state.fresh = {{.kind = std::string(event_kind::announced), .text = "Tommy."}};
  night.frame();
  EXPECT_EQ(night.scene.speech.value().said, "Tommy.");
}

TEST(NightLockdown, TheShutterFallsUnderTheAlarmAndRisesOnWhatIsInside) {
  Night night;
  const vec3 window = find_kind(building().markers, "window")->at;
  night.player().position = floor_of(room_kind::booth);
  const vec3 offset = window - night.player().position;
  Entity& shutter = night.add(entity_kind::shutter, "", offset);
  shutter.until = shutter.since + std::chrono::seconds(10);
  night.add(entity_kind::crew, entity_state::impatient, offset).pose = pose_kind::unravelling;
  const auto is_stuffing = [](const figure::Figure& one) {
    return one.kind == &figure::stuffing_model;
  };
  night.run(2);
  EXPECT_EQ(count_of(night, scene::PropKind::shutter), 1);
  EXPECT_GT(night.brightest(true), 0);
  EXPECT_EQ(night.brightest(false), 0);
  EXPECT_TRUE(std::ranges::none_of(night.scene.figures, is_stuffing));
  night.run(4);
  EXPECT_EQ(count_of(night, scene::PropKind::shutter), 0);
  EXPECT_TRUE(std::ranges::any_of(night.scene.figures, is_stuffing));
}

TEST(NightOffice, TheClockTellsTheGamesTimeAndAMonitorShowsMovement) {
  Night night;
  night.player().position = floor_of(room_kind::office);
  const auto hour_hand = [&](int hour) {
    night.set(gauge_kind::clock, hour * 3600);
    night.run(0.1);
    const auto hand =
        std::ranges::find(night.scene.props, scene::PropKind::clock_hand, &scene::Prop::kind);
    return glm::normalize(vec3(hand->placement[1]));
  };
  EXPECT_NEAR(hour_hand(6).y, -1, 0.01);
  EXPECT_NEAR(hour_hand(9).x, -1, 0.01) << "to the left, on the north wall";
  EXPECT_EQ(count_of(night, scene::PropKind::silhouette), 0);
  night.set(gauge_kind::movement, 1);
  night.run(0.1);
  EXPECT_EQ(count_of(night, scene::PropKind::silhouette), 1);
}

TEST(NightHands, TheKeyGoesFromTheFistToTheKeyhole) {
  Night night;
  night.frame_state.view.panels = {
      {.kind = std::string(panel_kind::slots), .lines = {{"winding_key"}}}};
  Entity& member = night.add(entity_kind::cast, entity_state::run_down, {0, 0, -1.6F});
  night.frame_state.view.objectives = {
      {.kind = std::string(objective_kind::wind), .target = member.id}};
  const auto gap = [&] {
    night.run(1);
    const auto key =
        std::ranges::find(night.scene.props, scene::PropKind::winding_key, &scene::Prop::kind);
    return flat_distance(key->placement[3], member.position);
  };
  EXPECT_GT(gap(), 0.8);
  member.state = entity_state::tended;
  EXPECT_LT(gap(), 0.4);
}

TEST(NightBuilding, IsDressedDifferentlyOnEachNight) {
  for (std::uint32_t night = 1; night < 5; ++night)
    EXPECT_NE(as_on_shift(building(), night).decor, as_on_shift(building(), night + 1).decor);
  EXPECT_NE(as_on_shift(building(), 1).lamps, as_on_shift(building(), 5).lamps);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
