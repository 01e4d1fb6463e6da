#include "shared/text/output_file.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "shared/text/bad_input.hpp"
#include "shared/text/file_guard.hpp"
#include "tests/support/scratch_folder.hpp"

namespace nightshift::THIS_FILE {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t count_files(const ScratchFolder& folder) {
  return std::distance(fs::directory_iterator(folder.path()), {});
}

TEST(OutputFile, AWriteThatRunsOutOfRoomLeavesTheOldFileAndNoOther) {
  const ScratchFolder folder;
  const std::string path = folder.write("tape", "old");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tiny{8, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tiny);
  EXPECT_THROW(write_whole_file(path, "more than eight bytes"), std::runtime_error);
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_EQ(folder.read("tape"), "old");
  EXPECT_EQ(count_files(folder), 1);
}

TEST(OutputFile, KeepsALinkAndTheOldFilesPermissions) {
  const ScratchFolder folder;
  const fs::perms chosen = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
  fs::permissions(folder.write("real", "old"), chosen);
  fs::create_symlink("real", folder.path("link"));
  fs::create_symlink("later", folder.path("dangling"));
  write_whole_file(folder.path("link"), "new");
  write_whole_file(folder.path("dangling"), "first");
  EXPECT_EQ(folder.read("real"), "new");
  EXPECT_EQ(folder.read("later"), "first");
  EXPECT_EQ(fs::status(folder.path("real")).permissions(), chosen);
}

TEST(OutputFile, EachCommitTreatsTheOldFileAsItSays) {
  const ScratchFolder folder;
  const std::string path = folder.write("t.nstape", "first");
  const auto with = [&](std::string_view bytes, auto commit) {
    OutputFile file(path);
    file.write(bytes);
    return std::invoke(commit, file);
  };
  EXPECT_EQ(with("second", &OutputFile::commit_and_keep_old), folder.path("t-1.nstape"));
  EXPECT_EQ(with("third", &OutputFile::commit_beside_old), folder.path("t-2.nstape"));
  with("fourth", &OutputFile::commit_unless_there);
  EXPECT_EQ(folder.read("t-1.nstape"), "first");
  EXPECT_EQ(folder.read("t.nstape"), "second");
  EXPECT_EQ(folder.read("t-2.nstape"), "third");
  EXPECT_EQ(count_files(folder), 3);
}

TEST(FileGuard, KnowsAFileByAnyNameAndCreatesNothing) {
  const ScratchFolder folder;
  const std::string script = folder.write("s.lua", "");
  fs::create_hard_link(script, folder.path("hard"));
  fs::create_symlink("new/a", folder.path("soft"));
  FileGuard guard;
  guard.reads(script, "the script");
  guard.writes(folder.path("new/a"), "--trace");
  for (const char* name : {"hard", "./s.lua", "no/../s.lua", "soft", "new//a", "s.lua/x", ""})
    EXPECT_THROW(guard.writes(folder.path(name), "--record"), BadInput) << name;
  guard.writes("/dev/null", "--record");
  guard.writes("/dev/null", "--report");
  EXPECT_EQ(count_files(folder), 3);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
