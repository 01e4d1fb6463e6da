// Tests which replays the player's data folder keeps.
#include "client/app/replay_shelf.hpp"

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"

namespace nightshift::THIS_FILE {
namespace {

TEST(ReplayShelf, KeepsTheLastGamesAndAllThatThePlayerAskedForOrRenamed) {
  const ScratchFolder data;
  const std::string asked_for = client::keep_replay(data.path(), "classic won", "first");
  const std::string oldest = client::keep_recent_replay(data.path(), "classic lost", "second");
  std::filesystem::last_write_time(
      oldest, std::filesystem::last_write_time(oldest) - std::chrono::hours(1));
  const std::string renamed = data.write("recent-tapes/my best.nstape", "third");
  for (std::size_t game = 0; game < client::recent_games; ++game)
    client::keep_recent_replay(data.path(), "overtime", "later");

  const std::vector<ui::KeptReplay> replays = client::list_replays(data.path());
  EXPECT_EQ(replays.size(), client::recent_games + 2);
  EXPECT_EQ(std::ranges::count(replays, true, &ui::KeptReplay::recent), client::recent_games);
  EXPECT_FALSE(std::filesystem::exists(oldest));
  EXPECT_EQ(std::ranges::find(replays, asked_for, &ui::KeptReplay::path)->title, "CLASSIC WON");
  EXPECT_EQ(std::ranges::find(replays, renamed, &ui::KeptReplay::path)->title, "MY BEST");
}

TEST(ReplayShelf, AServersNameForAModeCannotChooseTheFolder) {
  const ScratchFolder data;
  const std::filesystem::path path = client::keep_replay(data.path(), "/../../x\n", "bytes");
  EXPECT_EQ(path.parent_path(), data.path("tapes"));
  EXPECT_THAT(path.filename().string(), testing::EndsWith("-x-.nstape"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
