// Choosing and hosting Funhouse, and what its keys do.
#include <gmock/gmock.h>

#include "client/ui/settings_text.hpp"
#include "tests/client/modes/funhouse/ui_driver.hpp"

namespace nightshift::ui {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

TEST(MazeMenu, OffersEachOpponentAndSizeAndRemembersTheChoice) {
  Desk desk;
  EXPECT_EQ(desk.click("FUNHOUSE").command, Command::none);
  ASSERT_EQ(desk.screen(), Screen::funhouse);
  const Requests usual = desk.tap({Key::enter});
  EXPECT_EQ(usual.command, Command::begin);
  EXPECT_EQ(usual.mode, "funhouse");
  EXPECT_EQ(usual.maze, (MazeChoice{"hunter", 37}));

  desk.click("OPPONENT");
  EXPECT_THAT(desk.text(), HasSubstr("Grinny waits in one cell."));
  EXPECT_THAT(desk.lines(), Not(Contains("BOT")));
  EXPECT_EQ(desk.click("GO IN").maze, (MazeChoice{"lurker", 37}));
  desk.click("OPPONENT");
  desk.tap({Key::down, Key::right, Key::down, Key::left});
  EXPECT_EQ(desk.click("GO IN").maze, (MazeChoice{"camper", 19}));

  Desk later;
  later.settings = parse_settings({"file", format_settings(desk.settings)}).settings;
  later.click("FUNHOUSE");
  EXPECT_THAT(later.lines(), IsSupersetOf({"DUEL WITH A BOT", "CAMPER", "SMALL · 19 CELLS"}));
  later.tap({Key::escape});
  EXPECT_EQ(later.screen(), Screen::title);
}

TEST(MazeMenu, IsSkippedByTheFlagsWhichChooseOnlyWhatTheyName) {
  Desk desk;
  desk.interface = Interface(false, "funhouse", {.cells = 19});
  const Requests requests = desk.frame();
  EXPECT_EQ(requests.command, Command::begin);
  EXPECT_EQ(requests.maze, MazeChoice{.cells = 19});
}

TEST(HostedDuel, IsAgainstAPlayerAndIsShownLateUnlessTheHostSaysOtherwise) {
  Desk desk;
  desk.click("PLAY TOGETHER");
  desk.click("HOST A SHIFT");
  desk.tap({Key::left, Key::down, Key::right});
  const Requests duel = desk.click("OPEN THE LOBBY");
  EXPECT_EQ(duel.command, Command::book);
  EXPECT_EQ(duel.mode, "funhouse");
  EXPECT_EQ(duel.maze, (MazeChoice{"player", 91}));
  EXPECT_GT(duel.booking.limits.value().delay, Ticks(0));

  desk.click("MODE");
  const Requests classic = desk.click("OPEN THE LOBBY");
  EXPECT_EQ(classic.maze, std::nullopt);
  EXPECT_EQ(classic.booking.limits, SpectatorLimits());
  desk.click("MODE");
  desk.tap({Key::left, Key::left, Key::down, Key::down, Key::down, Key::left});
  EXPECT_EQ(desk.click("OPEN THE LOBBY").booking.limits, SpectatorLimits());
}

TEST(HostedDuel, ItsLobbyHasTwoSeatsAndNamesARivalWhoCannotBeSeen) {
  MazeDesk desk(true);
  desk.view().screen = "lobby";
  desk.frame();
  EXPECT_THAT(desk.lines(), IsSupersetOf({"Ann", "YOU", "Ben"}));
  EXPECT_THAT(desk.lines(), Not(Contains("- vacant -")));
  desk.view().entities.pop_back();
  EXPECT_THAT(desk.lines(), Contains("- vacant -").Times(1));
}

TEST(MazeKeys, FlashAndShoveOnceForEachPressAndThereIsNoFlashlight) {
  for (const auto& [flash, shove] :
       {std::pair{Key::mouse_left, Key::space}, {Key::pad_rt, Key::pad_b}}) {
    MazeDesk desk(false);
    const bool light = desk.input().light;
    desk.devices.set(flash, true);
    desk.tap({shove, Key::f});
    EXPECT_EQ(desk.input(), (Input{.light = light, .shove = true, .flash = true}));
    desk.frame();
    EXPECT_EQ(desk.input(), Input{.light = light});
  }
}

TEST(MazeKeys, CreepingHalvesThePaceInEveryDirection) {
  MazeDesk desk(false);
  desk.devices.set(Key::left_shift, true);
  desk.devices.set(Key::w, true);
  desk.frame();
  EXPECT_EQ(desk.input().forward, 0.5F);
  desk.devices.set(Key::d, true);
  desk.frame();
  EXPECT_FLOAT_EQ(std::hypot(desk.input().forward, desk.input().strafe), 0.5F);
}

TEST(MazeKeys, DoNothingInOtherModes) {
  Desk desk(Source::playing);
  desk.frame(1);
  desk.tap({Key::w, Key::left_shift, Key::space, Key::mouse_left});
  EXPECT_EQ(desk.input(), Input{.forward = 1});
}

TEST(MazeKeys, NoClickThatFocusesTheWindowOrClosesTheMenuSpendsTheBulb) {
  MazeDesk desk(false);
  const auto flashes = [&](glm::vec2 point) {
    desk.click(point);
    return desk.input().flash;
  };
  desk.devices.focused = false;
  EXPECT_FALSE(flashes({5, 5}));
  desk.devices.focused = true;
  EXPECT_FALSE(flashes({5, 5}));
  const glm::vec2 resume = desk.label("RESUME").at;
  EXPECT_FALSE(flashes(resume));
  ASSERT_EQ(desk.screen(), Screen::play);
  desk.frame(0.15);
  EXPECT_FALSE(flashes(resume)) << "a double click";
  desk.frame(0.25);
  EXPECT_TRUE(flashes(resume));
}

TEST(MazeKeys, BetweenRoundsThePointerIsKeptAndThenTheNewHeadingIsTakenUp) {
  MazeDesk desk(true);
  desk.judge(rival, "photographed");
  EXPECT_TRUE(desk.interface.wants_pointer());
  desk.tap({Key::mouse_left, Key::w});
  EXPECT_FALSE(desk.input().flash);
  EXPECT_EQ(desk.input().forward, 0);

  desk.view().stage = "seeking";
  desk.view().screen = "";
  desk.player().yaw = 2;
  ++desk.player().teleports;
  desk.tap({Key::mouse_left});
  EXPECT_EQ(desk.input().yaw, 2);
  EXPECT_FALSE(desk.input().flash);
}

TEST(MazeKeys, AClickInTheOptionsBindsTheFlashAndNothingElse) {
  Desk desk;
  desk.click("OPTIONS");
  desk.click("KEYS");
  desk.click("W");
  desk.click("PRESS A KEY");
  EXPECT_EQ(desk.settings, Settings());
  desk.click("MOUSE LEFT");
  desk.tap({Key::q});
  EXPECT_EQ(desk.settings.bindings.first_key(Action::flash), Key::q);
  desk.click("Q");
  desk.click("PRESS A KEY");
  EXPECT_EQ(desk.settings, Settings());
}

}  // namespace
}  // namespace nightshift::ui
