// Choosing Overtime, holding its key, and what the HUD tells a player to do in it.
#include <gmock/gmock.h>

#include "tests/client/ui/ui_driver.hpp"

namespace nightshift::ui {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

TEST(Title, OffersOvertimeUnderTheUsualShift) {
  Desk desk;
  EXPECT_GT(desk.label("OVERTIME").at.y, desk.label("BEGIN SHIFT").at.y);
  EXPECT_THAT(desk.text(), Not(HasSubstr("Find each tape and rewind it.")));
  EXPECT_EQ(desk.tap({Key::enter}).mode, "classic");
  EXPECT_EQ(desk.click("OVERTIME").mode, "overtime");
  Desk other;
  other.tap({Key::down});
  EXPECT_THAT(other.text(), HasSubstr("Find each tape and rewind it."));
  const Requests by_keys = desk.tap({Key::down, Key::enter});
  EXPECT_EQ(by_keys.command, Command::begin);
  EXPECT_EQ(by_keys.mode, "overtime");
  desk.situation.spectator = true;
  EXPECT_THAT(desk.lines(), Not(Contains("OVERTIME")));
}

TEST(Title, IsSkippedOnceForAModeThatWasAskedForButTheWarningIsNot) {
  Desk desk;
  desk.interface = Interface(true, "overtime");
  EXPECT_EQ(desk.frame().command, Command::none);
  EXPECT_EQ(desk.click("CONTINUE").command, Command::accept_notice);
  const Requests requests = desk.frame();
  EXPECT_EQ(requests.command, Command::begin);
  EXPECT_EQ(requests.mode, "overtime");
  EXPECT_EQ(desk.frame().command, Command::none);
}

TEST(Use, LastsWhileItsKeyOrButtonIsHeldAndEndsAtTheMenu) {
  for (const Key key : {Key::e, Key::pad_x}) {
    Desk desk(Source::playing);
    for (const bool held : {true, false, true}) {
      desk.devices.set(key, held);
      desk.frame(1);
      desk.frame(1);
      EXPECT_EQ(desk.input().use, held);
    }
    EXPECT_EQ(desk.input().yaw, 0);
    desk.tap({Key::escape});
    EXPECT_FALSE(desk.input().use);
  }
}

TEST(Hud, NamesTheNextStep) {
  Desk desk(Source::playing);
  desk.run_errand("find_tape", "calling");
  EXPECT_THAT(desk.lines(), Contains("▶ FOLLOW THE HUM TO A TAPE"));
  desk.run_errand("carry_tape", "idle");
  EXPECT_THAT(desk.lines(), Contains("▶ COVER WHOEVER HAS IT"));
  desk.player().carrying = true;
  EXPECT_THAT(desk.lines(), Contains("▶ TAKE IT TO A TAPE PLAYER"));
  desk.run_errand("rewind_tape", "loaded");
  EXPECT_THAT(desk.lines(), Contains("▶ REWIND THE TAPE"));
}

TEST(Hud, PromptsWithTheRealKeyOnlyWhereItWouldWorkAndThenShowsProgress) {
  Desk desk(Source::playing);
  Entity& machine = desk.run_errand("rewind_tape", "loaded");
  EXPECT_THAT(desk.text(), Not(HasSubstr("HOLD")));
  desk.moment.view.self->usable = machine.id;
  EXPECT_THAT(desk.lines(), Contains("HOLD [ E ] TO REWIND"));
  desk.tap({Key::pad_b});
  EXPECT_THAT(desk.lines(), Contains("HOLD [ PAD X ] TO REWIND"));
  desk.tap({Key::w});
  desk.settings.bindings.bind(Action::use, 0, Key::mouse_right);
  EXPECT_THAT(desk.lines(), Contains("HOLD [ MOUSE RIGHT ] TO REWIND"));

  machine.state = "rewinding";
  const std::size_t empty_bar = desk.overlay().plates.size();
  machine.progress = 0.5F;
  EXPECT_THAT(desk.lines(), Contains("◀◀ REWINDING 50%"));
  EXPECT_EQ(desk.overlay().plates.size(), empty_bar + 10);
}

TEST(Hud, ADeadBatterySaysToSwitchOffUntilThePlayerDoes) {
  Desk desk(Source::playing);
  desk.player().battery = 1;
  EXPECT_THAT(desk.lines(), Contains("BATT"));
  desk.player().battery = 0.2F;
  EXPECT_THAT(desk.lines(), Contains("LOW"));
  desk.player().battery = 0;
  desk.moment.recent = {{.kind = "growl"}, {.kind = "vent_rattle"}};
  EXPECT_THAT(desk.lines(), IsSupersetOf({"DEAD", "BATTERY DEAD — [ F ] OFF TO RECHARGE"}));
  desk.player().light = false;
  EXPECT_THAT(desk.lines(), Contains("CHARGING"));
  EXPECT_THAT(desk.text(), Not(HasSubstr("DEAD")));
}

TEST(Hints, ExplainTheFirstTapeAndNoOther) {
  Desk desk(Source::playing);
  desk.moment.recent = {{.kind = "grinny_woke"}};
  EXPECT_THAT(desk.text(), Not(HasSubstr("creeps"))) << "there is no errand";
  desk.run_errand("find_tape", "calling");
  EXPECT_THAT(desk.text(), HasSubstr("It creeps in your light."));
  desk.moment.recent.clear();
  EXPECT_THAT(desk.text(), HasSubstr("points the way"));
  desk.run_errand("rewind_tape", "rewinding");
  EXPECT_THAT(desk.text(), HasSubstr("It can hear this."));
  desk.moment.view.objectives[0].done = 1;
  EXPECT_THAT(desk.text(), Not(HasSubstr("It can hear this.")));
}

TEST(Subtitles, AGrowlSaysWhereItIsWhateverElseHappensWithCaptionsOff) {
  Desk desk(Source::playing);
  desk.player().battery = 0;
  desk.moment.recent = {{.kind = "growl", .position = {-5, 0, 0}},
                        {.kind = "tape_rewound", .count = 2}};
  EXPECT_THAT(desk.lines(), Contains("◀ ...it’s beside you..."));
  desk.player().yaw = -pi / 2;
  EXPECT_THAT(desk.lines(), Contains("▼ ...it’s behind you... ▼"));
  desk.moment.seconds = 3;
  EXPECT_THAT(desk.lines(), Contains("TAPE 2 / 6 REWOUND"));
}

TEST(Subtitles, OnlyTheViewersOwnBatteryIsCalledLow) {
  Desk desk(Source::playing);
  desk.player().beam = true;
  desk.moment.recent = {{.kind = "battery_low", .entity = EntityId{8}}};
  EXPECT_THAT(desk.text(), Not(HasSubstr("BATTERY LOW")));
  desk.moment.recent[0].entity = watchman;
  EXPECT_THAT(desk.text(), HasSubstr("BATTERY LOW"));
}

TEST(Captions, FollowTheHumForAsLongAsItLasts) {
  Captions captions;
  Scene scene{.room = true,
              .entities = {{.kind = "tape_player", .state = "calling", .position = {20, 0, 0}}}};
  captions.hear(scene);
  scene.seconds = 60;
  scene.cues = {{CueKind::duct_thump, glm::vec3(0, 4, 3)}};
  captions.hear(scene);
  EXPECT_THAT(captions.lines(), testing::ElementsAre("▼ [thumping overhead, behind, close] ▼",
                                                     "[a tape player hums, right, far] ▶"));
}

}  // namespace
}  // namespace nightshift::ui
