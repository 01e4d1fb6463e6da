// Tests scripts in the real programs: reloading, printing, and the same results in every process.
#include <gmock/gmock.h>

#include <csignal>

#include "proto/protocol.pb.h"
#include "shared/net/link.hpp"
#include "tests/support/manual.hpp"
#include "tests/support/workplace.hpp"

namespace nightshift::THIS_FILE {
namespace {

namespace fs = std::filesystem;
using testing::EndsWith;
using testing::HasSubstr;

std::string printing(const std::string& word) {
  return "return { think = function() print('" + word + "') end }";
}

// A server whose script is in a folder that the test edits, with a lockstep game in progress.
class Reloading : public testing::Test {
 protected:
  void SetUp() override {
    fs::create_directory(folder.path("ai"));
    folder.write("ai/mine.lua", printing("first"));
  }

  void start(const std::string& script = "ai/mine.lua") {
    // The log comes down the pipe, so that the test can wait for its lines.
    server.emplace(std::vector<std::string>{
        "sh", "-c", R"(exec "$@" 2>&1)", "sh", command_of("nightshift-server", {}).front(),
        "--listen", "127.0.0.1:0", "--script", folder.path(script), "--tuning",
        folder.write("awake.toml", "grinny.grace = 0")});
    link.emplace(parse_address(next_line().substr(std::string_view("listening on ").size())));
    pb::ClientMessage message;
    message.mutable_join()->set_lockstep(true);
    link->send(message);
    ASSERT_THAT(next_thought(), HasSubstr("opened"));
    ASSERT_THAT(next_line(), EndsWith(".lua:1: first (tick 1)"));
  }

  std::string next_line() { return server->read_line(test_patience).value_or("silence"); }

  // The next line of the log, after time for one thought.
  std::string next_thought() {
    pb::ClientMessage message;
    message.mutable_step()->set_ticks(6);
    link->send(message);
    const std::uint32_t target = tick += 6;
    for (pb::ServerMessage reply; reply.snapshot().tick() != target;) {
      if (!link->receive(reply, test_patience)) return "silence";
    }
    return next_line();
  }

  void expect_reloaded(const std::string& word) {
    ASSERT_THAT(next_line(), HasSubstr("reloaded " + folder.path()));
    ASSERT_THAT(next_thought(), HasSubstr(".lua:1: " + word));
  }

  ScratchFolder folder;
  std::optional<process::ChildProcess> server;
  std::optional<net::Link> link;
  std::uint32_t tick = 0;
};

TEST_F(Reloading, EveryWayOfSavingReachesARunningGame) {
  ASSERT_NO_FATAL_FAILURE(start());
  const std::string script = folder.write("ai/mine.lua", printing("in place"));
  ASSERT_NO_FATAL_FAILURE(expect_reloaded("in place"));

  fs::rename(folder.write("ai/mine.lua.tmp", printing("by rename")), script);
  ASSERT_NO_FATAL_FAILURE(expect_reloaded("by rename"));

  fs::rename(script, script + "~");
  folder.write("ai/mine.lua", "\xEF\xBB\xBF" + printing("after a backup") + "\r\n");
  ASSERT_NO_FATAL_FAILURE(expect_reloaded("after a backup"));

  fs::create_directory(folder.path("next"));
  folder.write("next/mine.lua", printing("in a new folder"));
  fs::remove_all(folder.path("ai"));
  fs::rename(folder.path("next"), folder.path("ai"));
  ASSERT_NO_FATAL_FAILURE(expect_reloaded("in a new folder"));

  folder.write("ai/mine.lua", printing("and again"));
  ASSERT_NO_FATAL_FAILURE(expect_reloaded("and again"));
  server->signal(SIGTERM);
  link.reset();
  EXPECT_EQ(server->wait(test_patience), 0);
}

TEST_F(Reloading, ItWatchesTheFilesThatTheScriptRequires) {
  folder.write("ai/mine.lua", "return require 'mind'");
  folder.write("ai/mind.lua", printing("first"));
  ASSERT_NO_FATAL_FAILURE(start());
  folder.write("ai/mind.lua", "return require 'lib.later'");
  EXPECT_THAT(next_line(), HasSubstr("lib/later.lua must be beside the script"));
  fs::create_directory(folder.path("ai/lib"));
  folder.write("ai/lib/later.lua", printing("second"));
  expect_reloaded("second");
}

TEST_F(Reloading, ItFollowsALink) {
  fs::create_symlink("ai/mine.lua", folder.path("link.lua"));
  ASSERT_NO_FATAL_FAILURE(start("link.lua"));
  folder.write("ai/mine.lua", printing("second"));
  expect_reloaded("second");
}

TEST_F(Reloading, ABadEditIsLoggedOnceAndThePreviousScriptPlaysOn) {
  ASSERT_NO_FATAL_FAILURE(start());
  folder.write("ai/mine.lua", "\nreturn {{");
  EXPECT_THAT(next_line(),
              testing::AllOf(HasSubstr("mine.lua:2: "), EndsWith("the previous script plays on")));
  folder.write("ai/mine.lua", "\nreturn {{");
  EXPECT_THAT(next_thought(), HasSubstr("first"));

  folder.write("ai/mine.lua", "return { think = function()\nerror('oops') end }");
  EXPECT_THAT(next_line(), HasSubstr("reloaded"));
  EXPECT_THAT(next_thought(), HasSubstr("first"));
  EXPECT_THAT(next_line(), EndsWith("mine.lua:2: oops (tick 13)"));
  EXPECT_THAT(next_thought(), HasSubstr("first"));

  folder.write("ai/mine.lua", printing("mended"));
  expect_reloaded("mended");
}

TEST(Scripting, EveryProcessGivesTheSameResults) {
  const ScratchFolder folder;
  const std::string script = folder.write("mine.lua", R"(
    return { think = function(senses)
      local set, words, list = {}, {}, {}
      for i = 1, 5 do set[{}], set['key' .. i], set[function() end] = i, i, i end
      for key, value in pairs(set) do words[#words + 1] = ('%s=%d'):format(key, value) end
      for i = 1, 500 do list[i] = { rank = math.random(5), id = i } end
      table.sort(list, function(a, b) return a.rank < b.rank end)
      print(list[250].id, table.concat(words))
      hoard = { hoard, list[1], ('x'):rep(4000) .. senses.tick, ('y'):rep(4000), ('z'):rep(4000) }
      return { walk_to = { x = list[250].id % 5, z = -14 } }
    end })");
  const auto play = [&] {
    return run_to_end("nightshift-lab", {"sim", "--bot", "idle", "--script", script}).errors;
  };
  const std::string first = play();
  EXPECT_THAT(first, HasSubstr("key5=5table: #"));
  EXPECT_THAT(first, HasSubstr("KiB of memory (tick "));
  EXPECT_EQ(play(), first);
  EXPECT_EQ(play(), first);
}

// Runs the manual's command on its example of this number, and gives all that it writes.
std::string run_manual_example(int index) {
  const ScratchFolder folder;
  folder.write("mine.lua", manual_example("scripting.md", "lua", index));
  fs::create_directories(folder.path("build/release"));
  fs::create_directory_symlink(NIGHTSHIFT_BIN, folder.path("build/release/bin"));
  process::ChildProcess shell(
      {"sh", "-c",
       "cd \"$0\"; exec 2>&1; " + manual_example("scripting.md", "sh", 0) + "echo status $?",
       folder.path()});
  std::string output;
  while (const auto line = shell.read_line(test_patience)) output += *line + "\n";
  return output;
}

TEST(Scripting, TheAmbusherLiesInWaitAndCatchesOnTwoLevels) {
  const Workplace place;
  for (const std::string level : {"", "--level server/content/levels/examples/stockrooms.toml"}) {
    const Finished run = place.run(
        "nightshift-lab sim --mode overtime --bot careless --runs 6 --json --report r.html "
        "--script server/content/scripts/examples/ambusher.lua " +
        level);
    EXPECT_EQ(run.status, 0) << run.errors;
    EXPECT_THAT(run.output, HasSubstr(R"("lost": 6)"));
    EXPECT_THAT(place.read("r.html"),
                testing::AllOf(HasSubstr("lying in wait"), HasSubstr("springing the trap")));
  }
}

TEST(Scripting, AChosenSoundAndVentReplayExactly) {
  const Workplace place;
  place.write("mine.lua", R"(return { api = 2, think = function(senses)
    draw.label(senses.me, senses.me.state)
    return { walk_to = senses.players[1] or senses.hint, sound = 'growl', vent = 2 } end })");
  const Finished run = place.run(
      "nightshift-lab sim --mode overtime --script mine.lua --max-ticks 9000 --record a.nstape; "
      "nightshift-lab replay verify a.nstape");
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
}

TEST(Scripting, AModuleIsCheckedAsOneAndIsNeverWrittenOver) {
  const Workplace place;
  fs::create_directories(place.path("ai/lib"));
  place.write("ai/mine.lua", "require 'lib.kit' " + printing("hello"));
  place.write("ai/lib/kit.lua", "return {}");
  EXPECT_THAT(place.run("nightshift-lab check ai").output,
              HasSubstr("ai/lib/kit.lua: ok, a module that ai/mine.lua requires"));
  EXPECT_EQ(place.run("cd ai/lib; nightshift-lab check kit.lua").status, 0);
  EXPECT_EQ(place.run("nightshift-lab sim --script ai/mine.lua --trace ai/lib/kit.lua").status, 2);
  EXPECT_EQ(place.read("ai/lib/kit.lua"), "return {}");

  place.write("ai/lib/kit.lua", "\nreturn {");
  EXPECT_THAT(place.run("nightshift-lab check ai/lib/kit.lua").errors, HasSubstr("kit.lua:2: "));
  place.write("ai/lone.lua", "return {}");
  EXPECT_THAT(place.run("nightshift-lab check ai/lone.lua").errors, HasSubstr("a think function"));
}

TEST(Scripting, TheManualsExamplesRunAsWritten) {
  EXPECT_EQ(Workplace().run(manual_example("scripting.md", "sh", 1)).status, 0);
  const std::string good = run_manual_example(0);
  EXPECT_THAT(good, HasSubstr("mine.lua:6: within 1."));
  EXPECT_THAT(good, EndsWith("status 0\n"));

  const std::string shown = manual_example("scripting.md", "text", 0);
  const std::string bad = run_manual_example(1);
  EXPECT_THAT(bad, HasSubstr(shown.substr(0, shown.size() - 1)));
  EXPECT_THAT(bad, EndsWith("status 1\n"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
