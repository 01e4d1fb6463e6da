// Tests choosing and hosting Funhouse, and its keys.
#include <gmock/gmock.h>

#include "client/ui/settings_text.hpp"
#include "tests/client/modes/funhouse/ui_driver.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

TEST(MazeMenu, OffersEachOpponentAndSizeAndRemembersTheChoice) {
  UiDriver driver;
  EXPECT_EQ(driver.click("FUNHOUSE").command, Command::none);
  ASSERT_EQ(driver.screen(), Screen::match);
  const Requests usual = driver.tap({platform::Key::enter});
  EXPECT_EQ(usual.command, Command::begin);
  EXPECT_EQ(usual.mode, "funhouse");
  EXPECT_EQ(usual.match, (client::MatchChoice{"hunter", 37}));

  driver.click("OPPONENT");
  EXPECT_THAT(driver.text(), HasSubstr("Grinny waits in one cell."));
  EXPECT_THAT(driver.lines(), Not(Contains("BOT")));
  EXPECT_EQ(driver.click("GO IN").match, (client::MatchChoice{"lurker", 37}));
  driver.click("OPPONENT");
  driver.tap({platform::Key::down, platform::Key::right, platform::Key::down, platform::Key::left});
  EXPECT_EQ(driver.click("GO IN").match, (client::MatchChoice{"camper", 19}));

  UiDriver later;
  later.settings = parse_settings({"file", format_settings(driver.settings)}).settings;
  later.click("FUNHOUSE");
  EXPECT_THAT(later.lines(), IsSupersetOf({"DUEL WITH A BOT", "CAMPER", "SMALL · 19 CELLS"}));
  later.tap({platform::Key::escape});
  EXPECT_EQ(later.screen(), Screen::title);
}

TEST(MazeMenu, IsSkippedByTheFlagsWhichChooseOnlyWhatTheyName) {
  UiDriver driver;
  driver.interface = Interface(false, "funhouse", {.cells = 19});
  const Requests requests = driver.frame();
  EXPECT_EQ(requests.command, Command::begin);
  EXPECT_EQ(requests.match, client::MatchChoice{.cells = 19});
}

TEST(HostedDuel, IsAgainstAPlayerAndIsShownLateUnlessTheHostSaysOtherwise) {
  UiDriver driver;
  driver.click("PLAY TOGETHER");
  driver.click("HOST A SHIFT");
  driver.tap({platform::Key::left});
  const Requests duel = driver.click("OPEN THE LOBBY");
  EXPECT_EQ(duel.command, Command::book);
  EXPECT_EQ(duel.mode, "funhouse");
  EXPECT_EQ(duel.match, (client::MatchChoice{"player", 37}));
  EXPECT_THAT(driver.lines(), Contains("EVERYTHING, 10 S LATE"));
  EXPECT_EQ(duel.join_request.limits, std::nullopt) << "the server's default follows the mode";

  driver.click("MODE");
  const Requests classic = driver.click("OPEN THE LOBBY");
  EXPECT_EQ(classic.match, std::nullopt);
  driver.click("MODE");
  driver.tap({platform::Key::left, platform::Key::left, platform::Key::down, platform::Key::down,
              platform::Key::left});
  EXPECT_EQ(driver.click("OPEN THE LOBBY").join_request.limits, client::SpectatorLimits());
}

TEST(HostedDuel, ItsLobbyHasTwoSeatsAndNamesARivalWhoCannotBeSeen) {
  FunhouseDriver driver(true);
  driver.view().screen = "lobby";
  driver.frame();
  EXPECT_THAT(driver.lines(), IsSupersetOf({"Ann", "YOU", "Ben"}));
  EXPECT_THAT(driver.lines(), Not(Contains("- vacant -")));
  driver.view().entities.pop_back();
  EXPECT_THAT(driver.lines(), Contains("- vacant -").Times(1));
}

TEST(MazeKeys, FlashAndShoveOnceForEachPressAndThereIsNoFlashlight) {
  for (const auto& [flash, shove] : {std::pair{platform::Key::mouse_left, platform::Key::space},
                                     {platform::Key::pad_rt, platform::Key::pad_b}}) {
    FunhouseDriver driver(false);
    const bool light = driver.input().light;
    driver.devices.set(flash, true);
    driver.tap({shove, platform::Key::f});
    EXPECT_EQ(driver.input(), (Input{.light = light, .shove = true, .flash = true}));
    driver.frame();
    EXPECT_EQ(driver.input(), Input{.light = light});
  }
}

TEST(MazeKeys, CreepingHalvesThePaceInEveryDirection) {
  FunhouseDriver driver(false);
  driver.devices.set(platform::Key::left_shift, true);
  driver.devices.set(platform::Key::w, true);
  driver.frame();
  EXPECT_EQ(driver.input().forward, 0.5F);
  driver.devices.set(platform::Key::d, true);
  driver.frame();
  EXPECT_FLOAT_EQ(std::hypot(driver.input().forward, driver.input().strafe), 0.5F);
}

TEST(MazeKeys, DoNothingInOtherModes) {
  UiDriver driver(Source::playing);
  driver.frame(1);
  driver.tap({platform::Key::w, platform::Key::left_shift, platform::Key::space,
              platform::Key::mouse_left});
  EXPECT_EQ(driver.input(), Input{.forward = 1});
}

TEST(MazeKeys, NoClickThatFocusesTheWindowOrClosesTheMenuSpendsTheBulb) {
  FunhouseDriver driver(false);
  const auto flashes = [&](glm::vec2 point) {
    driver.click(point);
    return driver.input().flash;
  };
  driver.devices.focused = false;
  EXPECT_FALSE(flashes({5, 5}));
  driver.devices.focused = true;
  EXPECT_FALSE(flashes({5, 5}));
  const glm::vec2 resume = driver.label("RESUME").at;
  EXPECT_FALSE(flashes(resume));
  ASSERT_EQ(driver.screen(), Screen::play);
  driver.frame(0.15);
  EXPECT_FALSE(flashes(resume)) << "a double click";
  driver.frame(0.25);
  EXPECT_TRUE(flashes(resume));
}

TEST(MazeKeys, BetweenRoundsThePointerIsKeptAndThenTheNewHeadingIsTakenUp) {
  FunhouseDriver driver(true);
  driver.judge(rival, "photographed");
  EXPECT_TRUE(driver.interface.wants_pointer());
  driver.tap({platform::Key::mouse_left, platform::Key::w});
  EXPECT_FALSE(driver.input().flash);
  EXPECT_EQ(driver.input().forward, 0);

  driver.view().stage = "seeking";
  driver.view().screen = "";
  driver.player().yaw = 2;
  ++driver.player().teleports;
  driver.tap({platform::Key::mouse_left});
  EXPECT_EQ(driver.input().yaw, 2);
  EXPECT_FALSE(driver.input().flash);
}

TEST(MazeKeys, AClickInTheOptionsBindsTheFlashAndNothingElse) {
  UiDriver driver;
  driver.click("OPTIONS");
  driver.click("KEYS");
  driver.click("W");
  driver.click("PRESS A KEY");
  EXPECT_EQ(driver.settings, Settings());
  driver.click("MOUSE LEFT");
  driver.tap({platform::Key::q});
  EXPECT_EQ(driver.settings.bindings.first_key(Action::flash), platform::Key::q);
  driver.click("Q");
  driver.click("PRESS A KEY");
  EXPECT_EQ(driver.settings, Settings());
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
