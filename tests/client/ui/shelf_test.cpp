// Tests the shelf, and the buttons that play and save things.
#include <gmock/gmock.h>

#include "shared/footage/showing.hpp"
#include "tests/client/ui/ui_driver.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using testing::Contains;
using testing::Not;

TEST(Shelf, HoldsOnlyTheFootageThatWasEarnedWithItsBestTime) {
  Progress progress;
  progress.add_escape(1, std::chrono::seconds(83), "advert");
  progress.add_escape(2, std::nullopt, "from_a_later_release");
  UiDriver driver;
  driver.context.progress = &progress;
  EXPECT_EQ(driver.click("TAPES").command, Command::open_shelf);
  EXPECT_THAT(driver.text(), testing::HasSubstr("SHIFT 1 · BEST 1:23"));
  EXPECT_EQ(std::ranges::count(driver.lines(), "EXPORT"), 1);
  EXPECT_EQ(driver.click("EXPORT").command, Command::export_footage);
  const Requests played = driver.click("TV SPOT, SPRING 1993");
  EXPECT_EQ(played.command, Command::play_footage);
  EXPECT_EQ(played.item, "advert");

  driver.show(Source::footage);
  EXPECT_EQ(driver.tap({platform::Key::escape}).command, Command::stop_footage);
  driver.show(Source::none);
  EXPECT_EQ(driver.screen(), Screen::shelf);
}

TEST(Shelf, AsksBeforeItDeletesAReplayAndIsStillOpenAfterOneIsWatched) {
  const std::vector<KeptReplay> replays{{.path = "/a.nstape", .title = "A"}};
  UiDriver driver;
  driver.context.replays = replays;
  driver.click("TAPES");
  driver.click("REPLAYS");
  EXPECT_EQ(driver.click("EXPORT").command, Command::export_replay);
  driver.show(Source::tape);
  driver.show(Source::none);
  EXPECT_EQ(driver.click("DELETE").command, Command::none);
  EXPECT_EQ(driver.click("KEEP IT").command, Command::none);
  driver.click("DELETE");
  const Requests deleted = driver.click("DELETE IT");
  EXPECT_EQ(deleted.command, Command::delete_replay);
  EXPECT_EQ(deleted.item, "/a.nstape");
}

TEST(Endings, OfferAClipAndOnlyTheFootageThatTheServerShows) {
  UiDriver driver(Source::playing);
  driver.end(Phase::won);
  EXPECT_EQ(driver.click("SAVE CLIP").command, Command::save_clip);
  EXPECT_THAT(driver.lines(), Not(Contains("PLAY THE TAPE")));
  driver.frame_state.view.panels.push_back(footage::panel_of({"advert"}));
  EXPECT_EQ(driver.click("PLAY THE TAPE").command, Command::play_footage);
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
