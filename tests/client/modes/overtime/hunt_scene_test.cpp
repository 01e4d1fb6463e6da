// Tests the scene of Overtime's hunt: the monitors, the lamps, Grinny's deeds and the events' cues.
#include <gtest/gtest.h>

#include <set>

#include "client/figure/grinny/pose.hpp"
#include "client/modes/overtime/sounds.hpp"
#include "tests/client/scene/scene_driver.hpp"

namespace nightshift::THIS_FILE {
namespace {

namespace grinny = figure::grinny;

struct HuntDriver : SceneDriver {
  HuntDriver() { briefing.mode = "overtime"; }

  void happen_at(std::string_view kind, std::string_view topic) {
    happen(kind, EntityId{900}, {4, 0, 4});
    frame_state.fresh.back().facts.topic = frame_state.recent.back().facts.topic = topic;
  }

  glm::vec3 grin() const { return grinny::face_point(scene.figures.at(0), grinny::face::grin); }
  glm::vec3 wrist() const {
    return figure::carried(scene.figures.at(0).bones[grinny::bone::hand[1]], grinny::arm.tip);
  }

  // Holds Grinny at one point of a deed.
  void act(std::string_view pose, float progress) {
    grinny().pose = pose;
    grinny().progress = progress;
    run(0.6);
  }
};

long cabinets(const scene::Scene& scene) {
  return std::ranges::count(scene.props, scene::PropKind::monitor, &scene::Prop::kind);
}

TEST(Monitors, StandOnOvertimesTapePlayersAndNotOnClassics) {
  EXPECT_EQ(cabinets(HuntDriver().frame()), 6);
  EXPECT_EQ(cabinets(SceneDriver().frame()), 0);
}

TEST(Monitors, OnlyTheOneWithATapeWorksAndItHoldsTheViewersReflection) {
  HuntDriver game;
  game.frame_state.view.objectives = {{"tapes", 4, 6}};
  Entity& machine = game.frame_state.view.entities.emplace_back(Entity{
      .id = EntityId{40}, .kind = "tape_player", .state = "calling", .position = {11, 0, 12}});
  EXPECT_FALSE(game.frame().monitor);

  machine.state = entity_state::loaded;
  machine.progress = 0.25F;
  const scene::Monitor monitor = game.run(1.5).monitor.value();
  EXPECT_EQ(glm::vec3(monitor.placement[3]), glm::vec3(11.5F, 1.2F, 12));
  EXPECT_EQ(monitor.tape, 4);
  EXPECT_EQ(monitor.played, 0.75F);
  EXPECT_EQ(monitor.glow, 1);
  EXPECT_FALSE(monitor.rewinding);
  EXPECT_EQ(monitor.viewer.value().position, game.player().position);

  game.catch_player({0, 0, -1});
  EXPECT_FALSE(game.frame().monitor);
}

// Each lamp's brightness once it has settled, with no flicker.
std::vector<float> lamps_with(HuntDriver& game, std::int32_t pattern) {
  game.frame_state.view.gauges = {{"lamp_pattern", pattern}};
  game.grinny().state = entity_state::dormant;
  game.comfort.no_flash = true;
  game.dt = 1;
  return game.run(3).lamps;
}

TEST(LampPattern, KillsAndDimsDifferentLampsInEachGameAndTheSameOnesInAReplay) {
  std::set<std::vector<float>> seen;
  HuntDriver game;
  for (std::int32_t pattern = 1; pattern <= 12; ++pattern) {
    const std::vector<float> lamps = lamps_with(game, pattern);
    EXPECT_EQ(std::ranges::count(lamps, 0), 2);
    EXPECT_GE(std::ranges::count(lamps, 0.5F), 1);
    EXPECT_GE(std::ranges::count(lamps, 1), 2);
    seen.insert(lamps);
  }
  EXPECT_GE(seen.size(), 9);
  HuntDriver replay;
  replay.frame_state.view.self.reset();
  EXPECT_EQ(lamps_with(replay, 12), game.scene.lamps);
}

TEST(LampPattern, LeavesNoRoomOfABuildingDark) {
  HuntDriver game;
  const Level& level = game.briefing.level =
      modes::parse_level(modes::built_in_file("night_watch.toml"));
  const auto lit_rooms = [&](std::int32_t pattern) {
    const std::vector<float> lamps = lamps_with(game, pattern);
    std::set<std::size_t> rooms;
    for (std::size_t lamp = 0; lamp < lamps.size(); ++lamp) {
      if (lamps[lamp] > 0) rooms.insert(room_at(level.rooms, level.lamps[lamp].at));
    }
    return rooms;
  };
  const std::set<std::size_t> usual = lit_rooms(0);
  for (std::int32_t pattern = 1; pattern <= 20; ++pattern) EXPECT_EQ(lit_rooms(pattern), usual);
}

TEST(Deeds, ItSearchesALockerStandingAndBendsToATableOrThePit) {
  for (const std::string_view kind : {"locker", "table", "ball_pit"}) {
    HuntDriver game;
    game.happen_at(event_kind::hideout_rattled, kind);
    game.act(pose_kind::searching, 0.7F);
    EXPECT_EQ(game.grin().y < 0.8F, kind != "locker") << kind;
    game.act("", 0);
    game.run(0.5);
    EXPECT_GT(game.grin().y, 1.2F);
  }
}

TEST(Deeds, ItHaulsFurnitureDownFromAboveAndPoundsOnADoor) {
  HuntDriver game;
  game.act(pose_kind::toppling, 0.4F);
  EXPECT_GT(game.wrist().y, 2.3F);
  game.act(pose_kind::toppling, 1);
  EXPECT_LT(game.wrist().y, 1.2F);
  game.act(pose_kind::forcing, 0.2F);
  game.happen_at(event_kind::door_battered, "");
  game.run(0.5);
  const glm::vec3 raised = game.wrist();
  game.run(0.17);
  EXPECT_GT(raised.y, game.wrist().y + 0.7F);
  EXPECT_GT(game.wrist().z, raised.z + 0.5F) << "it faces south";
}

TEST(Laugh, WagsItsHeadAndIsHeardInEveryMode) {
  const auto wag = [](bool laughs) {
    SceneDriver game;
    if (laughs) game.happen(event_kind::laugh, SceneDriver::grinny_id, game.grinny().position);
    float travel = 0;
    std::optional<float> before;
    game.run(1.5, [&](const scene::Scene& scene) {
      const float x = grinny::face_point(scene.figures.at(0), grinny::face::grin).x;
      travel += std::abs(x - before.value_or(x));
      before = x;
    });
    EXPECT_EQ(game.count(audio::shared_sound("mocking_laugh")), laughs ? 1 : 0);
    return travel;
  };
  EXPECT_GT(wag(true), wag(false) + 0.5F);
}

TEST(HuntCues, CreepingStepsAreSoft) {
  HuntDriver game;
  game.viewpoint.creeping = true;
  game.velocity = {0, 0, -2};
  game.run(2);
  EXPECT_EQ(game.count(audio::shared_sound("step_soft")), 3);
  EXPECT_EQ(game.count(audio::shared_sound("step_tile")), 0);
}

TEST(HuntCues, EveryEventHasItsOwnSoundWithAPlaceAndACaption) {
  namespace kind = event_kind;
  HuntDriver game;
  for (const auto event :
       {kind::hideout_entered, kind::hideout_left, kind::hideout_rattled, kind::hideout_opened}) {
    for (const std::string_view topic : {"locker", "table", "ball_pit"})
      game.happen_at(event, topic);
  }
  for (const auto event :
       {kind::gasp, kind::ball_thrown, kind::balls_taken, kind::wreckage_step, kind::lesson_learnt,
        kind::ball_landed, kind::furniture_creaked, kind::furniture_fell, kind::door_slammed,
        kind::door_unlatched, kind::door_tried, kind::door_battered, kind::door_broken, kind::laugh,
        kind::grinny_stirred})
    game.happen_at(event, "");
  const std::size_t events = game.frame_state.fresh.size();
  std::set<audio::SoundId> sounds;
  for (const scene::Cue& cue : game.frame().cues) {
    if (cue.position && !cue.kind->caption.words.empty()) sounds.insert(cue.kind);
  }
  EXPECT_EQ(sounds.size(), events);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
