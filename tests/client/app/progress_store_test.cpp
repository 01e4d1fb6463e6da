#include "client/app/progress_store.hpp"

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::HasSubstr;

class StoredProgress : public testing::Test {
 protected:
  client::ProgressStore opened() {
    return {folder.path("data"), [this](const std::string& sentence) { news += sentence; }};
  }

  ScratchFolder folder;
  std::string news;
};

TEST_F(StoredProgress, KeepsTheBestTimeOfEachShiftAcrossRuns) {
  for (const int ticks : {3000, 2000, 2500}) opened().add_escape(1, Ticks(ticks));
  opened().add_escape(1, std::nullopt);
  opened().add_escape(2, std::nullopt);
  const ui::Progress progress = opened().progress();
  EXPECT_EQ(progress.best_time(1), Ticks(2000));
  EXPECT_EQ(progress.best_time(2), std::nullopt);
  EXPECT_EQ(progress.next_shift(), 3U);
  EXPECT_EQ(news, "");
}

TEST_F(StoredProgress, KeepsEachEndingThatHasBeenSeen) {
  for (const char* piece : {"wrong_one", "collected", "wrong_one"}) opened().add_ending(piece);
  EXPECT_THAT(opened().progress().endings, testing::ElementsAre("collected", "wrong_one"));
}

TEST_F(StoredProgress, KeepsTheLessonAndARecordForEachSiteAndDifficulty) {
  client::ProgressStore other_window = opened();
  opened().add_lesson();
  for (const std::uint32_t tapes : {2U, 4U, 3U})
    opened().add_record({"hall", "hard"}, {.tapes = tapes});
  for (const int ticks : {3000, 2000, 2500})
    opened().add_record({"hall", "easy"}, {Ticks(ticks), 6});
  other_window.add_record({"hall", "easy"}, {.tapes = 1});
  const ui::Progress progress = opened().progress();
  EXPECT_TRUE(progress.lesson_learnt);
  EXPECT_EQ(progress.record_at({"hall", "hard"}), ui::SiteRecord{.tapes = 4});
  EXPECT_EQ(progress.record_at({"hall", "easy"}), (ui::SiteRecord{Ticks(2000), 6}));
  EXPECT_EQ(progress.record_at({"building", "easy"}), ui::SiteRecord());
  EXPECT_EQ(news, "");
}

TEST_F(StoredProgress, TwoWindowsLoseNothingOfEachOthers) {
  client::ProgressStore first = opened();
  client::ProgressStore second = opened();
  first.add_escape(1, Ticks(100));
  second.add_escape(2, Ticks(200));
  EXPECT_EQ(opened().progress().next_shift(), 3U);
}

TEST_F(StoredProgress, ADamagedFileIsSetAsideAndItsCopyIsUsed) {
  opened().add_escape(1, Ticks(100));
  folder.write("data/progress.toml", "version = 1\n[[esca");
  EXPECT_EQ(opened().progress().best_time(1), Ticks(100));
  EXPECT_THAT(news, HasSubstr("set aside as progress-damaged.toml"));
  EXPECT_EQ(folder.read("data/progress-damaged.toml"), "version = 1\n[[esca");
}

TEST_F(StoredProgress, ANewerVersionsFileIsLeftAsItIs) {
  opened().add_escape(1, Ticks(100));
  folder.write("data/progress.toml", "version = 2\nmedals = 3\n");
  opened().add_escape(2, Ticks(100));
  EXPECT_EQ(folder.read("data/progress.toml"), "version = 2\nmedals = 3\n");
  EXPECT_THAT(news, HasSubstr("newer version"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
