// Tests the keys for Overtime's actions, their prediction, and what the HUD says of them.
#include <gmock/gmock.h>

#include <glm/common.hpp>
#include <set>

#include "client/modes/overtime/ui/pointer.hpp"
#include "client/net/prediction.hpp"
#include "server/modes/rule_files.hpp"
#include "tests/client/modes/overtime/playroom.hpp"
#include "tests/client/ui/ui_driver.hpp"
#include "tests/server/modes/overtime/overtime_game.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using platform::Key;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class InOvertime : public testing::Test {
 protected:
  InOvertime() {
    driver.context.briefing = &briefing;
    driver.player().battery = 1;
    driver.frame(1);
  }

  void hold(Key key, bool down) {
    driver.devices.set(key, down);
    driver.frame(0.1);
    driver.frame(0.1);
  }

  Briefing briefing = Playroom().briefing;
  UiDriver driver{Source::playing};
  View& view = driver.frame_state.view;
};

TEST_F(InOvertime, KeysAndButtonsCreepThrowAndHoldTheBreath) {
  for (const auto [creep, toss, breath] : {std::array{Key::left_shift, Key::mouse_left, Key::space},
                                           std::array{Key::pad_lt, Key::pad_rt, Key::pad_b}}) {
    for (const Key key : {Key::w, Key::d, creep, breath}) hold(key, true);
    EXPECT_LE(std::hypot(driver.input().forward, driver.input().strafe), 0.51F);
    EXPECT_TRUE(driver.interface.viewpoint().creeping);
    EXPECT_TRUE(driver.input().hold_breath);
    driver.tap({toss});
    EXPECT_TRUE(driver.input().throw_ball);
    EXPECT_FALSE(driver.input().flash || driver.input().shove);
    for (const Key key : {creep, breath}) hold(key, false);
    EXPECT_EQ(driver.input().forward, 1);
    EXPECT_FALSE(driver.input().throw_ball || driver.input().hold_breath);
  }
}

TEST_F(InOvertime, AHideoutTurnsTheViewOutwardsAndLimitsIt) {
  driver.scene.outlook = {.yaw = 3, .reach = 0.5F, .lowest = -0.2F};
  driver.frame();
  EXPECT_EQ(driver.input().yaw, 3);
  driver.devices.travel = {-600, 600};
  driver.frame();
  EXPECT_NEAR(wrap_angle(driver.input().yaw - 3), 0.5F, 1e-4F);
  EXPECT_EQ(driver.input().pitch, -0.2F);
}

TEST_F(InOvertime, PromptsNameTheKeyOrButtonThatWouldWork) {
  view.self->prompt = "HIDE IN THE LOCKER";
  EXPECT_THAT(driver.lines(), Contains("[ E ] HIDE IN THE LOCKER"));
  driver.tap({Key::pad_b});
  EXPECT_THAT(driver.lines(), Contains("[ PAD X ] HIDE IN THE LOCKER"));

  view.entities.push_back({.id = Playroom::door, .kind = "door", .state = "locked"});
  view.self = {
      .entity = watchman, .usable = Playroom::door, .prompt = "LOCKED", .facts = {"locked"}};
  EXPECT_THAT(driver.lines(), Contains("LOCKED"));
  EXPECT_THAT(driver.text(), Not(HasSubstr("REWIND")));

  driver.player().pose = pose_kind::hidden;
  EXPECT_THAT(driver.lines(), Contains("[ PAD B ] HOLD BREATH  [ PAD X ] COME OUT"));
  const std::size_t plates = driver.overlay().plates.size();
  driver.player().progress = 0.5F;
  EXPECT_GT(driver.overlay().plates.size(), plates) << "the breath's gauge";
}

TEST_F(InOvertime, TheHudCountsBallsAndWarnsOfTheBatteryEarly) {
  view.gauges = {{"balls", 2}, {"breath", 77}, {"lamp_pattern", 4321}};
  EXPECT_THAT(driver.lines(), Contains("BALLS ●●"));
  EXPECT_THAT(driver.text(), Not(testing::ContainsRegex("77|4321|RECHARGE")));
  driver.player().battery = 0.38F;
  EXPECT_THAT(driver.text(), HasSubstr("[ F ] OFF TO RECHARGE"));
}

TEST_F(InOvertime, EachStepOfTheLessonGivesItsKey) {
  const auto told = [&](std::string_view step) {
    view.objectives = {{std::string(step), 0, 90}};
    driver.frame();
    return driver.text();
  };
  EXPECT_THAT(told(objective_kind::learn_light), HasSubstr("[ F ] SWITCH OFF"));
  EXPECT_THAT(told(objective_kind::learn_creep), HasSubstr("HOLD [ LEFT SHIFT ] AND WALK"));
  driver.player().position = {-6, 0, 5};
  EXPECT_THAT(told(objective_kind::learn_hiding), HasSubstr("HIDE WITH [ E ]"));
  EXPECT_THAT(driver.lines(), Contains("BALL PIT"));
  EXPECT_NEAR(driver.label("↑").turn, pi / 2, 0.01F);
  driver.player().pose = pose_kind::hidden;
  EXPECT_THAT(told(objective_kind::learn_breath), HasSubstr("HOLD [ SPACE ]"));
}

// Walks where the arrow points, from the start of a site to a calling tape player.
class Newcomer {
 public:
  explicit Newcomer(const std::string& site)
      : rules(modes::parse_rules(modes::built_in_rule_files("overtime", {site}))),
        briefing_{.level = rules.level, .player = rules.tuning.player} {
    std::size_t door = 0;
    for (const Block& block : rules.level.blocks) {
      if (block.door) open_[door++] = !can_fall(block);
    }
  }

  void lock(std::size_t door) {
    view_.entities.push_back({.id = door_entity(door), .kind = "door", .state = "locked"});
    open_.reset(door);
    cut_ = true;
  }

  bool reaches(glm::vec3 machine) {
    view_.entities[1].position = machine;
    Body body{find_kind(rules.level.markers, "player")->at};
    passed.clear();
    for (int step = 0; step < 3000; ++step) {
      view_.entities[0].position = body.position;
      const auto pointing =
          pointer_.observe(briefing_, view_, view_.entities.data(), std::exchange(cut_, false));
      if (!pointing) break;
      for (int tick = 0; tick < 3; ++tick)
        move_player(body, {.forward = 1, .yaw = pointing->turn}, briefing_.player,
                    {rules.solids, open_, {}});
      for (std::size_t door = 0; door < rules.solids.doorways().size(); ++door) {
        if (glm::distance(rules.solids.doorways()[door], body.position) < 0.6F) passed.insert(door);
      }
    }
    return room_at(rules.level.rooms, body.position) == room_at(rules.level.rooms, machine);
  }

  sim::Rules rules;
  std::set<std::size_t> passed;  // the doors on the last walk

 private:
  Briefing briefing_;
  View view_{.entities = {{.kind = "player", .state = "alive"},
                          {.kind = "tape_player", .state = "calling"}}};
  DoorSet open_;
  Pointer pointer_;
  bool cut_ = true;
};

TEST(Pointer, LeadsToEveryTapePlayerOfASiteWithRooms) {
  for (const char* site : {"building", "showroom"}) {
    Newcomer newcomer(site);
    for (const Marker& machine : newcomer.rules.places.tape_players)
      EXPECT_TRUE(newcomer.reaches(machine.at))
          << site << " " << machine.at.x << " " << machine.at.y << " " << machine.at.z;
  }
}

TEST(Pointer, NamesTheRoomThatTheRulesHaveHiddenTheTapeIn) {
  OvertimeGame game(Newcomer("building").rules);
  overtime::Errand& errand = game.own().errand;
  game.run_until([&] { return errand.stage == overtime::TapeStage::hidden; });
  const Level& level = game.rules.level;
  errand.position =
      std::ranges::find(level.rooms, "Boiler room", &Room::name)->low + glm::vec3(2, 0, 2);
  const View view = game.view();
  const auto pointing = Pointer().observe({.level = level, .player = game.tuning().player}, view,
                                          find_kind(view.entities, "player"), true);
  ASSERT_TRUE(pointing);
  EXPECT_EQ(pointing->words, "BOILER ROOM, DOWNSTAIRS");
}

TEST(Pointer, LeadsRoundALockedDoor) {
  Newcomer newcomer("building");
  const Room& store = *std::ranges::find(newcomer.rules.level.rooms, "Feed store", &Room::name);
  const glm::vec3 goal = glm::mix(store.low, store.high, glm::vec3(0.5F, 0, 0.5F));
  ASSERT_TRUE(newcomer.reaches(goal));
  const auto nearest = std::ranges::min_element(newcomer.passed, {}, [&](std::size_t door) {
    return glm::distance(newcomer.rules.solids.doorways()[door], goal);
  });
  ASSERT_NE(nearest, newcomer.passed.end());
  const std::size_t door = *nearest;
  newcomer.lock(door);
  EXPECT_TRUE(newcomer.reaches(goal));
  EXPECT_THAT(newcomer.passed, Not(Contains(door)));
}

class Predicting : public testing::Test {
 protected:
  static Briefing briefed() {
    Briefing briefing = Playroom().briefing;
    briefing.player = {0.3F, 1.8F, 1.6F, 0.3F, 3, 30, 10};
    briefing.movement_version = movement_version;
    return briefing;
  }

  void frame(const Input& controls, double ticks) {
    prediction.correct(view);
    const client::InputBatch batch = prediction.advance(ticks / ticks_per_second, controls);
    sent.insert(sent.end(), batch.inputs.begin(), batch.inputs.end());
  }

  View view{.self = Self{.entity = watchman},
            .entities = {{.id = watchman, .kind = "player", .state = "alive"}}};
  client::Prediction prediction{briefed()};
  std::vector<Input> sent;
};

TEST_F(Predicting, ATapBetweenTicksIsHeldUntilTheServerHasHadIt) {
  frame({.use = true, .throw_ball = true}, 0.3);
  frame({}, 3);
  view.self->last_input = 3;
  frame({}, 2);
  const Input down{.use = true, .throw_ball = true};
  EXPECT_THAT(sent, testing::ElementsAre(down, down, down, Input(), Input()));
}

TEST_F(Predicting, AHiddenPlayerNeitherMovesNorShines) {
  view.entities[0].pose = pose_kind::hidden;
  const Input controls{.forward = 1, .hold_breath = true};
  frame(controls, 10);
  prediction.show(controls, view);
  EXPECT_EQ(view.entities[0].position, glm::vec3(0));
  EXPECT_FALSE(view.entities[0].beam);
  EXPECT_THAT(sent, Contains(controls));
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
