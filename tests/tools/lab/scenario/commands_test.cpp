// Tests the lab's `test` and `check` commands, as users run them.
#include <gmock/gmock.h>

#include "tests/support/manual.hpp"
#include "tests/support/workplace.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view passing = "expect = { always = 'tapes == 0', for = 1 }\n";
constexpr std::string_view failing = "expect = { eventually = 'tapes == 1', within = 1 }\n";

class Commands : public testing::Test {
 protected:
  void write(std::string_view name, std::string_view first, std::string_view rest = "") const {
    std::filesystem::create_directories(std::filesystem::path(here.path(name)).parent_path());
    here.write(name, std::string(first) + std::string(rest));
  }

  // Asks an XML parser that has nothing to do with the writer.
  std::string in_junit(const std::string& xpath) const {
    const Finished run = here.run("xmllint --xpath 'string(" + xpath + ")' junit.xml");
    EXPECT_EQ(run.status, 0) << run.errors;
    return run.output.substr(0, run.output.size() - 1);
  }

  Workplace here;
};

TEST_F(Commands, TheManualsExamplesDoWhatItSays) {
  write("corner.toml", manual_example("scenarios.md", "toml", 0));
  write("statue.toml", manual_example("scenarios.md", "toml", 1));
  write("stare.toml", manual_example("scenarios.md", "toml", 2));
  const Finished good =
      here.run(manual_example("scenarios.md", "sh", 0) + manual_example("formats.md", "sh", 0) +
               "nightshift-lab test stare.toml");
  EXPECT_EQ(good.status, 0) << good.output << good.errors;
  EXPECT_FALSE(std::filesystem::exists(here.path("failures")));

  const Finished bad = here.run("nightshift-lab test statue.toml");
  EXPECT_EQ(bad.status, 1);
  EXPECT_EQ(bad.output, manual_example("scenarios.md", "text", 0));
}

TEST_F(Commands, EachFailedGameHasItsOwnReplayWhichVerifies) {
  const std::string_view game = R"(
    mode = "overtime"
    seed = 7
    players = 2
    bot = "careful"
    tuning = { grinny = { radius = 0.45, speed = 3.3 } }
    scene = [{ tapes = 2, grinny = { at = [3, 0], awake = true } },
             { player2 = { at = [3, 0], facing = 10 } }])";
  write("suite/a/it's.toml", failing, game);
  write("suite/b/it's.toml", failing, game);
  const Finished run = here.run("nightshift-lab test suite --seeds 9 --replays \"Zoë's tapes\"");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.output, AllOf(HasSubstr("With seed 8, the scene at line 8:"),
                                HasSubstr("3 of 3 games failed, and 15 more were not played.")));

  write("report", run.output);
  const Finished verified = here.run(
      "sed -n 's/.*To watch it: nightshift-lab watch/nightshift-lab replay verify/p' report > all\n"
      "sort -u all | wc -l; bash -e all >&2");
  EXPECT_EQ(verified.status, 0) << verified.errors;
  EXPECT_EQ(verified.output, "6\n");
}

TEST_F(Commands, AScriptErrorFailsAScenarioThatWouldPass) {
  write("s.toml", passing, "scene.grinny.awake = true");
  write("bad.lua", "return { think = function()\n  print(42) error('boo\\27[2J')\nend }");
  EXPECT_EQ(here.run("nightshift-lab test s.toml").status, 0);
  const Finished run = here.run("nightshift-lab test s.toml --script bad.lua");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.output, HasSubstr("happened: bad.lua:2: boo?[2J (tick 1)"));
  EXPECT_THAT(run.output, HasSubstr("printed: bad.lua:2: 42"));
  EXPECT_EQ(here.run("nightshift-lab replay verify failures/s-seed0.nstape").status, 0);
}

TEST_F(Commands, AFolderRunsAllButSoundLevelsAndTuningAndABadFileStopsNoOther) {
  write("suite/a_empty.toml", "# To do.");
  write("suite/b_no_expectation.toml", "mode = 'classic'");
  write("suite/c/passes.toml", passing, "tuning = '../tuning.toml'");
  write("suite/d_fails.TOML", failing);
  write("suite/tuning.toml", "grinny.grace = 1");
  write("suite/.hidden/e.toml", failing);
  const Finished run = here.run("nightshift-lab test suite missing.toml --junit junit.xml");
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.output, EndsWith("1 passed, 1 failed, 3 could not be run\n"));
  EXPECT_THAT(run.errors, AllOf(HasSubstr("a_empty.toml:1: a scenario needs at least one"),
                                HasSubstr("b_no_expectation.toml:1:"),
                                HasSubstr("missing.toml: cannot be read")));
  EXPECT_EQ(in_junit("concat(//@tests, //@failures, //@errors, count(//error), count(//failure))"),
            "51331");
}

TEST_F(Commands, JUnitIsValidWhateverTheNamesHold) {
  const std::string file = "a\n<&\"\xFF]]>.toml";
  write("suite/" + file, R"(name = "<b>&amp;\"]]>\u001B[2J\u0000\uFFFF\n🎈"
    expect = { eventually = "grinny.why == '<\u0001&>'", within = 1 })");
  const Finished run = here.run("nightshift-lab test suite --junit junit.xml");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.output, Not(HasSubstr("\x1B")));
  EXPECT_EQ(in_junit("//testcase/@name"), "<b>&amp;\"]]>?[2J???🎈");
  EXPECT_EQ(in_junit("//testcase/@file"), "suite/a?<&\"?]]>.toml");
  EXPECT_THAT(in_junit("//failure"), HasSubstr("expected: eventually grinny.why == '<?&>'"));
}

TEST_F(Commands, TestSaysWhatItCannotDo) {
  write("s.toml", failing);
  write("other/tuning.toml", "grinny.grace = 1");
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "PATH is required"},
           {"other", "other: there is no scenario in this folder"},
           {"other/tuning.toml", "unknown key 'grinny'"},
           {"s.toml --script none.lua", "none.lua: cannot be read"},
           {"--junit s.toml s.toml", "--junit names the report to write"}}) {
    const Finished run = here.run("nightshift-lab test " + arguments);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.errors, HasSubstr(cause));
  }
  const Finished run = here.run("nightshift-lab test s.toml --replays s.toml");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.output, AllOf(HasSubstr("tapes is 0"), HasSubstr("There is no replay: s.toml/")));
}

TEST_F(Commands, CheckSaysWhatEachFileIsAndWhichModesPlayIt) {
  write("t.toml", "[sight]\nangle = 50");
  write("s.toml", passing, "mode = 'overtime'");
  write("i.jsonl", R"({"tick": 0})");
  write("no_extension", "return { think = function() end }");
  const Finished run = here.run(
      "cp server/content/levels/wee_worlds.toml tests/scenarios/levels/loft.toml .\n"
      "nightshift-lab check t.toml s.toml i.jsonl no_extension wee_worlds.toml loft.toml");
  EXPECT_EQ(run.status, 0) << run.errors;
  EXPECT_THAT(run.output, testing::StartsWith(R"(t.toml: ok, tuning for classic, overtime
s.toml: ok, a scenario for overtime
i.jsonl: ok, scripted input
no_extension: ok, a script
wee_worlds.toml: ok, a level for classic, overtime
loft.toml: ok, a level for classic; not for overtime (loft.toml: a level needs)"));
}

TEST_F(Commands, CheckTriesNightWatchsFilesInNightWatchAlone) {
  write("t.toml", "[watch.round]\nlength = 300");
  write("bad.toml", "[watch.night_2]\nschedule = [{ at = '06:00', do = 'fed' }]");
  write("night.toml", manual_example("scenarios.md", "toml", 3));
  const Finished run = here.run(
      "cp server/content/levels/night_watch.toml server/content/tuning/campaign.toml .\n"
      "nightshift-lab check t.toml campaign.toml night_watch.toml bad.toml night.toml");
  EXPECT_EQ(run.status, 2);
  EXPECT_EQ(run.output, R"(t.toml: ok, tuning for night-watch
campaign.toml: ok, tuning for night-watch
night_watch.toml: ok, a level for night-watch, overtime
night.toml: ok, a scenario for night-watch
)");
  EXPECT_THAT(run.errors, AllOf(HasSubstr("bad.toml:2: "), HasSubstr("did you mean 'feed'?")));
  EXPECT_EQ(here.run("nightshift-lab test night.toml").status, 0);
}

TEST_F(Commands, CheckTriesFunhousesFilesInFunhouseAlone) {
  write("maze.toml", manual_example("scenarios.md", "toml", 4));
  write("t.toml", manual_example("scenarios.md", "toml", 5));
  write("bad.toml", "[maze.lamp]\nlief = 3");
  const Finished run = here.run(
      "cp server/content/levels/hall_of_mirrors.toml server/content/tuning/funhouse.toml "
      "server/content/scripts/hunter.lua server/content/scripts/lurker.lua .\n"
      "nightshift-lab check t.toml funhouse.toml hall_of_mirrors.toml hunter.lua lurker.lua "
      "bad.toml maze.toml");
  EXPECT_EQ(run.status, 2);
  EXPECT_EQ(run.output, R"(t.toml: ok, tuning for funhouse
funhouse.toml: ok, tuning for funhouse
hall_of_mirrors.toml: ok, a level for funhouse
hunter.lua: ok, a script
lurker.lua: ok, a script
maze.toml: ok, a scenario for funhouse
)");
  EXPECT_THAT(run.errors, AllOf(HasSubstr("bad.toml:2: "), HasSubstr("did you mean 'life'?")));
  EXPECT_EQ(here.run("nightshift-lab test maze.toml").status, 0);
}

TEST_F(Commands, CheckReportsEveryBadFileEvenIfItsOnlyKeyIsMisspelt) {
  write("1.toml", "[playr]\nspeed = 5");
  write("2.toml", "\n[[blok]]");
  write("3.toml", "[[expct]]");
  write("4.toml", passing, "script = '5.lua'");
  write("5.lua", "\nreturn {{");
  write("6.toml", passing, "[player]\n[grinny]");
  write("good.toml", "player.speed = 5");
  const Finished run = here.run("nightshift-lab check [1-6].* none.toml good.toml");
  EXPECT_EQ(run.status, 2);
  EXPECT_EQ(run.output, "good.toml: ok, tuning for classic, overtime\n");
  EXPECT_THAT(
      run.errors,
      AllOf(HasSubstr("1.toml:1: unknown key 'playr'; did you mean 'player'?"),
            HasSubstr("2.toml:2: unknown key 'blok'; did you mean 'block'? (read as a level)"),
            HasSubstr("3.toml:1: unknown key 'expct'; did you mean 'expect'?"),
            HasSubstr("4.toml:2: 5.lua:2:"), HasSubstr("\n5.lua:2:"),
            HasSubstr("6.toml:3: unknown key 'grinny'"), HasSubstr("none.toml: cannot be read")));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
