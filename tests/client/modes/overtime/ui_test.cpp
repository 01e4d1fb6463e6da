// Tests choosing Overtime, holding its key, and the instructions on its HUD.
#include <gmock/gmock.h>

#include "tests/client/ui/ui_driver.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

TEST(Title, OffersOvertimeUnderTheUsualShift) {
  UiDriver driver;
  EXPECT_GT(driver.label("OVERTIME").at.y, driver.label("BEGIN SHIFT").at.y);
  EXPECT_THAT(driver.text(), Not(HasSubstr("Find each tape and rewind it.")));
  EXPECT_EQ(driver.tap({platform::Key::enter}).mode, "classic");
  UiDriver other;
  other.tap({platform::Key::right});
  EXPECT_THAT(other.text(), HasSubstr("Find each tape and rewind it."));
  other.tap({platform::Key::enter});
  EXPECT_EQ(other.screen(), Screen::sites);
  const Requests by_keys = other.tap({platform::Key::enter});
  EXPECT_EQ(by_keys.command, Command::begin);
  EXPECT_EQ(by_keys.mode, "overtime");
  driver.context.spectator = true;
  EXPECT_THAT(driver.lines(), Not(Contains("OVERTIME")));
}

TEST(Title, IsSkippedOnceForAModeThatWasAskedForButTheWarningIsNot) {
  UiDriver driver;
  driver.interface = Interface(true, "overtime");
  EXPECT_EQ(driver.frame().command, Command::none);
  EXPECT_EQ(driver.click("CONTINUE").command, Command::accept_notice);
  const Requests requests = driver.frame();
  EXPECT_EQ(requests.command, Command::begin);
  EXPECT_EQ(requests.mode, "overtime");
  EXPECT_EQ(driver.frame().command, Command::none);
}

TEST(Use, LastsWhileItsKeyOrButtonIsHeldAndEndsAtTheMenu) {
  for (const platform::Key key : {platform::Key::e, platform::Key::pad_x}) {
    UiDriver driver(Source::playing);
    for (const bool held : {true, false, true}) {
      driver.devices.set(key, held);
      driver.frame(1);
      driver.frame(1);
      EXPECT_EQ(driver.input().use, held);
    }
    EXPECT_EQ(driver.input().yaw, 0);
    driver.tap({platform::Key::escape});
    EXPECT_FALSE(driver.input().use);
  }
}

TEST(Hud, NamesTheNextStep) {
  UiDriver driver(Source::playing);
  driver.run_errand("find_tape", "calling");
  EXPECT_THAT(driver.lines(), Contains("▶ FOLLOW THE HUM TO A TAPE"));
  driver.run_errand("carry_tape", "idle");
  EXPECT_THAT(driver.lines(), Contains("▶ COVER WHOEVER HAS IT"));
  driver.player().carrying = true;
  EXPECT_THAT(driver.lines(), Contains("▶ TAKE IT TO A TAPE PLAYER"));
  driver.run_errand("rewind_tape", "loaded");
  EXPECT_THAT(driver.lines(), Contains("▶ REWIND THE TAPE"));
}

TEST(Hud, PromptsWithTheRealKeyOnlyWhereItWouldWorkAndThenShowsProgress) {
  UiDriver driver(Source::playing);
  Entity& machine = driver.run_errand("rewind_tape", "loaded");
  EXPECT_THAT(driver.text(), Not(HasSubstr("HOLD")));
  driver.frame_state.view.self->usable = machine.id;
  EXPECT_THAT(driver.lines(), Contains("HOLD [ E ] TO REWIND"));
  driver.tap({platform::Key::pad_b});
  EXPECT_THAT(driver.lines(), Contains("HOLD [ PAD X ] TO REWIND"));
  driver.tap({platform::Key::w});
  driver.settings.bindings.bind(Action::use, 0, platform::Key::mouse_right);
  EXPECT_THAT(driver.lines(), Contains("HOLD [ MOUSE RIGHT ] TO REWIND"));

  machine.state = "rewinding";
  EXPECT_THAT(driver.text(), Not(HasSubstr("REWINDING"))) << "the monitor shows it";
  machine.position.x = 10;
  const std::size_t empty_bar = driver.overlay().plates.size();
  machine.progress = 0.5F;
  EXPECT_THAT(driver.lines(), Contains("◀◀ REWINDING 50%"));
  EXPECT_EQ(driver.overlay().plates.size(), empty_bar + 10);
}

TEST(Hud, ADeadBatterySaysToSwitchOffUntilThePlayerDoes) {
  UiDriver driver(Source::playing);
  driver.player().battery = 1;
  EXPECT_THAT(driver.lines(), Contains("BATT"));
  driver.player().battery = 0.2F;
  EXPECT_THAT(driver.lines(), Contains("LOW"));
  driver.player().battery = 0;
  driver.frame_state.recent = {{.kind = "growl"}, {.kind = "vent_rattle"}};
  EXPECT_THAT(driver.lines(), IsSupersetOf({"DEAD", "BATTERY DEAD — [ F ] OFF TO RECHARGE"}));
  driver.player().light = false;
  EXPECT_THAT(driver.lines(), Contains("CHARGING"));
  EXPECT_THAT(driver.text(), Not(HasSubstr("DEAD")));
}

TEST(Hints, ExplainTheFirstTapeAndNoOther) {
  UiDriver driver(Source::playing);
  driver.frame_state.recent = {{.kind = "grinny_woke"}};
  EXPECT_THAT(driver.text(), Not(HasSubstr("creeps"))) << "there is no errand";
  driver.run_errand("find_tape", "calling");
  EXPECT_THAT(driver.text(), HasSubstr("It creeps in your light."));
  driver.frame_state.recent.clear();
  EXPECT_THAT(driver.text(), HasSubstr("points the way"));
  driver.frame_state.view.objectives.back().room = "Arcade";
  EXPECT_THAT(driver.text(), HasSubstr("Follow the arrow"));
  driver.run_errand("rewind_tape", "rewinding");
  EXPECT_THAT(driver.text(), HasSubstr("It can hear this."));
  driver.frame_state.view.objectives[0].done = 1;
  EXPECT_THAT(driver.text(), Not(HasSubstr("It can hear this.")));
}

TEST(Subtitles, AGrowlSaysWhereItIsWhateverElseHappensButOnlyWithCaptionsOn) {
  UiDriver driver(Source::playing);
  driver.player().battery = 0;
  driver.frame_state.recent = {{.kind = "growl", .position = {-5, 0, 0}},
                               {.kind = "tape_rewound", .count = 2}};
  EXPECT_THAT(driver.text(), Not(HasSubstr("beside you")));
  driver.settings.captions = true;
  EXPECT_THAT(driver.lines(), Contains("◀ ...it’s beside you..."));
  driver.player().yaw = -pi / 2;
  EXPECT_THAT(driver.lines(), Contains("▼ ...it’s behind you... ▼"));
  driver.frame_state.seconds = 3;
  EXPECT_THAT(driver.lines(), Contains("TAPE 2 / 6 REWOUND"));
}

TEST(Subtitles, AGrowlWarnsOnlyThePlayersThatItIsMeantFor) {
  UiDriver driver(Source::playing);
  driver.settings.captions = true;
  const std::uint32_t viewer = hearers::player(watchman);
  const std::uint32_t partner = hearers::player(driver.seat("Ann").id);
  for (const std::uint32_t mask : {0U, viewer, partner, viewer | partner}) {
    driver.frame_state.recent = {{.kind = "growl", .position = {0, 0, -30}, .count = mask}};
    EXPECT_EQ(std::ranges::count(driver.lines(), "...it’s close..."), mask == partner ? 0 : 1);
  }
}

TEST(Subtitles, AdviceGoesOnlyToThePlayerWhoCanFollowIt) {
  UiDriver driver(Source::playing);
  driver.run_errand("carry_tape", "idle");
  driver.frame_state.recent = {{.kind = "tape_taken", .entity = watchman}};
  EXPECT_THAT(driver.lines(), Contains("TAPE FOUND — NOW REWIND IT"));
  driver.frame_state.recent[0].entity = EntityId{2};
  EXPECT_THAT(driver.lines(), Contains("TAPE FOUND"));
  driver.frame_state.recent[0].hearers = hearers::player(EntityId{2});
  EXPECT_THAT(driver.text(), Not(HasSubstr("TAPE FOUND")));
  driver.run_errand("rewind_tape", "rewinding").position.x = 30;
  EXPECT_THAT(driver.text(), Not(HasSubstr("It can hear this.")));
}

TEST(Giveaway, WaitsUntilTheCatchIsOverAndThenShowsInCoOpAndAtTheEnding) {
  const std::string line = "Your battery was flat. It recharges while the light is off.";
  UiDriver driver(Source::playing);
  driver.context.mode = "overtime";
  const EntityId partner = driver.seat("Ann").id;
  driver.frame_state.view.panels = {{.kind = "giveaway", .title = line}};
  driver.player().state = "caught";
  driver.frame();
  EXPECT_THAT(driver.text(), Not(HasSubstr(line)));
  EXPECT_THAT(driver.text(), Not(HasSubstr("LIGHT"))) << "the picture is clean";

  driver.player().state = "lost";
  driver.scene.subject = partner;
  driver.frame();
  EXPECT_THAT(driver.text(), HasSubstr(line));
  driver.frame_state.seconds = 11;
  EXPECT_THAT(driver.text(), Not(HasSubstr(line)));
  driver.end(Phase::lost);
  EXPECT_THAT(driver.lines(), Contains(line));
}

TEST(Subtitles, OnlyTheViewersOwnBatteryIsCalledLow) {
  UiDriver driver(Source::playing);
  driver.player().beam = true;
  driver.frame_state.recent = {{.kind = "battery_low", .entity = EntityId{8}}};
  EXPECT_THAT(driver.text(), Not(HasSubstr("BATTERY LOW")));
  driver.frame_state.recent[0].entity = watchman;
  EXPECT_THAT(driver.text(), HasSubstr("BATTERY LOW"));
}

TEST(Captions, FollowTheHumForAsLongAsItLasts) {
  Captions captions;
  scene::Scene scene{
      .room = true,
      .entities = {{.kind = "tape_player", .state = "calling", .position = {20, 0, 0}}}};
  captions.hear(scene);
  scene.seconds = 60;
  scene.cues = {{audio::shared_sound("duct_thump"), glm::vec3(0, 4, 3)}};
  captions.hear(scene);
  EXPECT_THAT(captions.lines(), testing::ElementsAre("▼ [thumping overhead, behind, close] ▼",
                                                     "[a tape player hums, right, far] ▶"));
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
