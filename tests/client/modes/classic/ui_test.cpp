// Tests how the menus lead from one of Classic's shifts to the next.
#include <gmock/gmock.h>

#include "shared/world/shifts.hpp"
#include "tests/client/ui/ui_driver.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using platform::Key;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST(Shifts, AnEscapeShowsTheTimeAndTheBestAndLeadsToTheNext) {
  Progress progress;
  progress.add_escape(2, Ticks(2500));
  UiDriver driver(Source::playing);
  driver.context.progress = &progress;
  driver.frame_state.view.gauges = {{"shift", 2}};
  driver.frame_state.view.tick = Ticks(3726);
  driver.end(Phase::won);
  driver.frame_state.view.interactions.push_back({"shift", {}, "3"});
  EXPECT_THAT(driver.lines(), Contains("SHIFT 2 · TIME 1:02.1 · BEST 0:41.6"));
  EXPECT_LT(driver.label("You survived the night.").at.y, driver.label("NEXT SHIFT").at.y);
  EXPECT_EQ(driver.click("NEXT SHIFT").interaction, (Interaction{"shift", {}, "3"}));
  driver.frame_state.view.tick = Ticks(2500);
  EXPECT_THAT(driver.text(), HasSubstr("YOUR BEST"));
}

TEST(Shifts, TheTitlePointsToWhatToPlayNextOnlyAfterAnEscape) {
  Progress progress;
  const auto suggested = [&] {
    UiDriver driver;
    driver.context.progress = &progress;
    driver.interface = Interface(false);
    driver.frame();
    EXPECT_EQ(driver.text().find("NEXT") != std::string::npos, !progress.escapes.empty());
    const Requests requests = driver.tap({Key::enter});
    return std::pair(requests.mode, requests.shift);
  };
  EXPECT_EQ(suggested(), std::pair(std::string("classic"), 0U));
  progress.add_escape(1, {});
  EXPECT_EQ(suggested(), std::pair(std::string("classic"), 2U));
  for (std::uint32_t shift = 2; shift <= 6; ++shift) progress.add_escape(shift, {});
  EXPECT_EQ(suggested().first, "night-watch");
}

TEST(Shifts, TheHostStepsThroughThemInTheLobby) {
  UiDriver driver(Source::playing);
  driver.context.mode = "classic";
  driver.frame_state.view.screen = "lobby";
  driver.frame_state.view.interactions.clear();
  driver.frame();
  EXPECT_THAT(driver.lines(), Contains("1 OF 6"));
  EXPECT_THAT(driver.lines(), Not(Contains("◀")));
  driver.frame_state.view.interactions = {{"start"}, {"shift", {}, "2"}, {"shift", {}, "6"}};
  EXPECT_EQ(driver.click("1 OF 6").interaction, (Interaction{"shift", {}, "2"}));
  EXPECT_EQ(driver.tap({Key::left}).interaction, (Interaction{"shift", {}, "6"}));
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
