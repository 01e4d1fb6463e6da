// Tests the Python examples against the real server, using the manual's commands.
#include <gmock/gmock.h>

#include <regex>

#include "shared/text/text_file.hpp"
#include "tests/support/running_server.hpp"

namespace nightshift::THIS_FILE {
namespace {

class PythonExamples : public testing::Test {
 protected:
  void SetUp() override {
    for (const char* part : {"proto", "tools"})
      std::filesystem::create_directory_symlink(std::string(NIGHTSHIFT_SOURCE "/") + part,
                                                folder.path(part));
    ASSERT_EQ(shell(line_with("mkdir -p build/python"))->wait(test_patience), 0);
  }

  // The manual's line that has these words, aimed at this test's server.
  std::string line_with(const std::string& words) const {
    const std::string manual = read_text_file(NIGHTSHIFT_SOURCE "/docs/protocol.md").text;
    const std::size_t start = manual.rfind('\n', manual.find(words)) + 1;
    return std::regex_replace(manual.substr(start, manual.find('\n', start) - start),
                              std::regex("127.0.0.1:19970"), to_string(server.address));
  }

  std::unique_ptr<process::ChildProcess> shell(const std::string& line) const {
    return std::make_unique<process::ChildProcess>(
        std::vector<std::string>{"sh", "-c", "cd \"$0\" && " + line, folder.path()},
        process::ChildOptions{
            .environment = {"PYTHONPATH=build/python", "PYTHONDONTWRITEBYTECODE=1"}});
  }

  ScratchFolder folder;
  RunningServer server;
};

TEST_F(PythonExamples, TheBotWinsClassic) {
  for (const char* seed : {"0", "1", "2"}) {
    const auto bot = shell(line_with("classic_bot.py 127") + " --seed " + seed);
    EXPECT_THAT(bot->read_line(test_patience).value_or(""), testing::StartsWith("PHASE_WON"));
    EXPECT_EQ(bot->wait(test_patience), 0);
  }
}

TEST_F(PythonExamples, SayWhyTheyCannotUseAnAddress) {
  for (const auto& [suffix, cause] :
       {std::pair("/00", "only plain TCP"), {"x", "Cannot connect"}}) {
    const auto bot = shell(line_with("classic_bot.py 127") + suffix + " 2>&1");
    EXPECT_THAT(bot->read_line(test_patience).value_or(""), testing::HasSubstr(cause));
    EXPECT_EQ(bot->wait(test_patience), 1);
  }
}

TEST_F(PythonExamples, TheOutsideGrinnyTracksDownAPlayerInOvertime) {
  const auto grinny = shell(line_with("outside_grinny.py 127"));
  ASSERT_EQ(grinny->read_line(test_patience), "seated in duel");
  const Finished player = run_to_end(
      "nightshift-lab", {"bot", "--connect", to_string(server.address), "--session", "duel",
                         "--mode", "overtime", "--lockstep", "--bot", "careless"});
  ASSERT_EQ(player.status, 0) << player.errors;
  EXPECT_THAT(grinny->read_line(test_patience).value_or(""), testing::StartsWith("PHASE_LOST"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
