// The question that comes before a step that cannot be undone.
#include <gmock/gmock.h>

#include "tests/client/ui/readable.hpp"

namespace nightshift::ui {
namespace {

using testing::HasSubstr;

TEST(Question, LeavingAnUnfinishedGameNeedsAYesThatADoubleClickCannotGive) {
  for (const auto& [button, yes, command] :
       {std::tuple("MAIN MENU", "LEAVE", Command::leave), {"QUIT", "QUIT", Command::quit}}) {
    Desk desk(Source::playing);
    desk.settings.text_size = 1.5F;
    desk.tap({Key::escape});
    const glm::vec2 place = bounds(desk.label(button)).middle();
    EXPECT_EQ(desk.click(place).command, Command::none);
    EXPECT_EQ(desk.click(place).command, Command::none);
    expect_readable(desk);
    EXPECT_EQ(desk.tap({Key::enter}).command, Command::none);
    EXPECT_EQ(desk.screen(), Screen::pause);
    desk.click(place);
    EXPECT_EQ(desk.click(yes).command, command);
  }
}

TEST(Question, GoesWhenThereIsNothingLeftToLose) {
  Desk desk(Source::playing);
  desk.tap({Key::escape});
  desk.click("MAIN MENU");
  desk.end(Phase::lost);
  EXPECT_EQ(desk.screen(), Screen::signal_lost);
  EXPECT_EQ(desk.click("MAIN MENU").command, Command::leave);
}

TEST(Question, AHostWithGuestsMustCloseTheWindowTwice) {
  Desk desk(Source::playing);
  desk.situation.hosting = true;
  desk.seat("Ben");
  desk.devices.close = true;
  EXPECT_EQ(desk.frame().command, Command::none);
  EXPECT_THAT(desk.text(), HasSubstr("ends for the others"));
  expect_readable(desk);
  desk.devices.close = true;
  EXPECT_EQ(desk.frame().command, Command::quit);
}

TEST(StoppedGame, ShowsWhyAndHowItStoodAndOffersTheTape) {
  Desk desk(Source::playing);
  desk.moment.view.tick = std::chrono::seconds(83);
  desk.situation.stop_reason = "The host has left.";
  desk.frame();
  desk.frame(1);
  EXPECT_THAT(desk.text(), HasSubstr("The host has left. The shift ran for 1:23. Tapes: 0 of 6."));
  EXPECT_EQ(desk.click("WATCH THE TAPE").command, Command::watch_tape);
  EXPECT_EQ(desk.click("MAIN MENU").command, Command::leave);
}

}  // namespace
}  // namespace nightshift::ui
