// Tests the confirmation that comes before a step that cannot be undone.
#include <gmock/gmock.h>

#include "tests/client/ui/readable.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using testing::HasSubstr;

TEST(Question, LeavingAnUnfinishedGameNeedsAYesThatADoubleClickCannotGive) {
  for (const auto& [button, yes, command] :
       {std::tuple("MAIN MENU", "LEAVE", Command::leave), {"QUIT", "QUIT", Command::quit}}) {
    UiDriver driver(Source::playing);
    driver.settings.text_size = 1.5F;
    driver.tap({platform::Key::escape});
    const glm::vec2 place = bounds(driver.label(button)).middle();
    EXPECT_EQ(driver.click(place).command, Command::none);
    EXPECT_EQ(driver.click(place).command, Command::none);
    expect_readable(driver);
    EXPECT_EQ(driver.tap({platform::Key::enter}).command, Command::none);
    EXPECT_EQ(driver.screen(), Screen::pause);
    driver.click(place);
    EXPECT_EQ(driver.click(yes).command, command);
  }
}

TEST(Question, GoesWhenThereIsNothingLeftToLose) {
  UiDriver driver(Source::playing);
  driver.tap({platform::Key::escape});
  driver.click("MAIN MENU");
  driver.end(Phase::lost);
  EXPECT_EQ(driver.screen(), Screen::signal_lost);
  EXPECT_EQ(driver.click("MAIN MENU").command, Command::leave);
}

TEST(Question, AHostWithGuestsMustCloseTheWindowTwice) {
  UiDriver driver(Source::playing);
  driver.context.hosting = true;
  driver.seat("Ben");
  driver.devices.close = true;
  EXPECT_EQ(driver.frame().command, Command::none);
  EXPECT_THAT(driver.text(), HasSubstr("ends for the others"));
  expect_readable(driver);
  EXPECT_EQ(driver.frame().command, Command::none) << "the question waits for its answer";
  driver.devices.close = true;
  EXPECT_EQ(driver.frame().command, Command::quit);
}

TEST(Question, ClosingTheWindowAsksInAShiftButNotOnTheTitle) {
  for (const Source source : {Source::playing, Source::none}) {
    UiDriver driver(source);
    driver.devices.close = true;
    EXPECT_EQ(driver.frame().command, source == Source::none ? Command::quit : Command::none);
  }
}

TEST(StoppedGame, ShowsWhyAndHowItStoodAndOffersTheTape) {
  UiDriver driver(Source::playing);
  driver.frame_state.view.tick = std::chrono::seconds(83);
  driver.context.stop_reason = "The host has left.";
  driver.frame();
  driver.frame(1);
  EXPECT_THAT(driver.text(),
              HasSubstr("The host has left. The shift ran for 1:23. Tapes: 0 of 6."));
  EXPECT_EQ(driver.click("WATCH REPLAY").command, Command::watch_tape);
  EXPECT_EQ(driver.click("MAIN MENU").command, Command::leave);
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
