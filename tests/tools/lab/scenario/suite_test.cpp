// Tests a scenario's pass rate, parameters, scene and walks, and the manual's recipe for CI.
#include <gmock/gmock.h>

#include "tests/support/manual.hpp"
#include "tests/support/workplace.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ScenarioSuite : public testing::Test {
 protected:
  Finished test(const std::string& scenario, const std::string& flags = "") const {
    here.write("s.toml", scenario);
    return here.run("nightshift-lab test s.toml " + flags);
  }

  Workplace here;
};

// Its reason is "heads" on every seed but about one in four.
constexpr std::string_view coin = R"(local side = math.random() < 0.75 and "heads" or "tails"
  return { think = function() if params.fragile and side == "tails" then error("dropped") end
    return { why = side } end, api = 2 })";
const std::string toss = R"(script = "coin.lua"
  seeds = 40
  scene.grinny.awake = true
  expect = { eventually = "grinny.why == 'heads'", within = 0.5 }
  )";

TEST_F(ScenarioSuite, PassesOnExactlyItsShareOfGamesAndThenKeepsNoReplay) {
  here.write("coin.lua", coin);
  const Finished lenient = test(toss + "pass_rate = 0.1");
  ASSERT_EQ(lenient.status, 0) << lenient.output << lenient.errors;
  const int passed = std::stoi(lenient.output.substr(lenient.output.find('(') + 1));
  ASSERT_THAT(passed, AllOf(testing::Gt(20), testing::Lt(38)));
  EXPECT_THAT(lenient.output, HasSubstr(" of 40 games)"));
  EXPECT_EQ(test(toss + "pass_rate = " + std::to_string(passed / 40.0)).status, 0);
  EXPECT_FALSE(std::filesystem::exists(here.path("failures")));

  const Finished strict = test(toss + "pass_rate = " + std::to_string((passed + 1) / 40.0));
  EXPECT_EQ(strict.status, 1);
  EXPECT_THAT(strict.output, HasSubstr("needs " + std::to_string(passed + 1) + " of 40 to pass"));
  EXPECT_EQ(
      here.run("for t in failures/*; do nightshift-lab replay verify $t >&2; echo; done").output,
      "\n\n\n");
}

TEST_F(ScenarioSuite, AScriptErrorFailsWhateverThePassRate) {
  here.write("coin.lua", coin);
  const Finished run = test(toss + "pass_rate = 0.1\nparams.fragile = true");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.output, AllOf(HasSubstr("dropped"), HasSubstr("whatever its pass_rate")));
}

TEST_F(ScenarioSuite, GivesAScriptItsParametersWhichTheCommandLineOverrides) {
  here.write("say.lua", R"(local said = table.concat({ params.word, params.count + 1,
      params.share, tostring(params.loud) }, " ")
    return { api = 2, think = function() return { why = said } end })");
  const std::string rest = R"(params = { word = "boo", count = 2, share = 1.0, loud = false }
    scene.grinny.awake = true
    expect = { eventually = "grinny.why == 'boo 3 1.0 false'", within = 1 })";
  const std::string scenario = "script = 'say.lua'\n" + rest;
  const Finished own = test(scenario);
  EXPECT_EQ(own.status, 0) << own.output << own.errors;
  EXPECT_EQ(test(rest, "--script say.lua").status, 0);
  EXPECT_THAT(test(scenario, "--param count=6 --param loud=true").output,
              HasSubstr("grinny.why is 'boo 7 1.0 true'"));

  const Finished misspelt = test(scenario, "--param cuont=6");
  EXPECT_EQ(misspelt.status, 2);
  EXPECT_THAT(misspelt.errors, HasSubstr("did you mean 'count'?"));
  here.write("coin.lua", coin);
  EXPECT_THAT(test(toss + "params.fragil = true").errors,
              HasSubstr("s.toml:5: unknown parameter 'fragil'; did you mean 'fragile'?"));
  EXPECT_THAT(test(toss + "params.fragile = [1]").errors, HasSubstr("must be text, a number"));
}

TEST_F(ScenarioSuite, NoOutputReplacesAFileThatAnyScenariosScriptRequires) {
  const std::string module = "return { think = function() end }";
  here.write("part.lua", module);
  here.write("main.lua", "return require('part')");
  here.write("a.toml", "expect = { eventually = 'tapes == 1', within = 0.1 }");
  here.write("b.toml", "script = 'main.lua'\nexpect = { always = 'tapes == 0', for = 0.1 }");
  ASSERT_EQ(here.run("mkdir failures; ln -s ../part.lua failures/a-seed0.nstape\n"
                     "ln -s part.lua junit.xml")
                .status,
            0);
  for (const std::string arguments : {"a.toml b.toml", "a.toml --script main.lua"}) {
    const Finished report = here.run("nightshift-lab test --junit junit.xml " + arguments);
    EXPECT_EQ(report.status, 2);
    EXPECT_THAT(report.errors, HasSubstr("a file that a script requires"));
    EXPECT_THAT(here.run("nightshift-lab test " + arguments).output,
                HasSubstr("There is no replay"));
  }
  EXPECT_EQ(here.read("part.lua"), module);
}

TEST_F(ScenarioSuite, AReplayOfASetSceneVerifies) {
  EXPECT_EQ(test(R"(mode = "overtime"
    scene = { pressure = 0.5, player.battery = 0.3, tape = { carrier = "player", rewound = 0.5 } }
    expect = { never = "player.carrying" })")
                .status,
            1);
  EXPECT_EQ(here.run("nightshift-lab replay verify failures/s-seed0.nstape").status, 0);
}

TEST_F(ScenarioSuite, NamesEachMistakeInASceneOrAWalk) {
  const std::string overtime = "mode = 'overtime'\n";
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"scene.pressure = 1", "'pressure' needs mode = \"overtime\""},
           {"scene.player.battery = 1", "'battery' needs mode = \"overtime\""},
           {overtime + "scene.player.battery = 50", "from 0 to 1"},
           {overtime + "scene.tape = { rewound = 0.5 }", "just one of 'at', 'carrier' and"},
           {overtime + "scene.tape = { carrier = 'grinny' }", "only a player can carry"},
           {overtime + "scene.tape = { carrier = 'player2' }", "player2"},
           {overtime + "scene.tape = { at = [50, 0] }", "s.toml:2: there is no floor under"},
           {overtime + "scene = { tapes = 6, tape.at = [3, 0] }", "all the tapes are done"},
           {"input.walk_to = 'tap'", "s.toml:1: unknown destination 'tap'; did you mean 'tape'?"},
           {"input.walk_to = 'player'", "unknown destination 'player'"},
           {"input.walk_to = [1]", "s.toml:1:"},
           {"pass_rate = 80", "'pass_rate' must be a number"}}) {
    const Finished run = test(text + "\nexpect = { always = 'time > 0', for = 1 }");
    EXPECT_EQ(run.status, 2) << text;
    EXPECT_THAT(run.errors, HasSubstr(cause));
  }
}

TEST_F(ScenarioSuite, AWalkThatAnyPlayerCannotFinishFails) {
  const std::string rest = "\ntuning.grinny.grace = 99\nexpect.always = 'time > 0'";
  EXPECT_THAT(test("players = 2\ninput = { player = 2, walk_to = [0, -30] }" + rest).output,
              AllOf(HasSubstr("to walk to '[0, 0, -30]'"), HasSubstr("the way is blocked")));
  EXPECT_THAT(test("scene.tapes = 6\ninput.walk_to = 'tape'" + rest).output,
              HasSubstr("there is no such thing about"));
}

TEST_F(ScenarioSuite, TheManualsRecipeForCiGatesOnTheWinRate) {
  const std::string page = read_text_file(NIGHTSHIFT_SOURCE "/docs/lab.md").text;
  const std::size_t start = page.find("set -e", page.find("## In CI"));
  // Fewer games keep the test quick.
  std::string recipe = page.substr(start, page.find("```", start) - start);
  recipe.replace(recipe.find("--runs 100"), 10, "--runs 20");
  ASSERT_EQ(
      here.run("cp server/content/levels/wee_worlds.toml level.toml; mkdir scenarios\n"
               "cp server/content/scripts/overtime.lua grinny.lua\n"
               "for part in counters habits leads; do cp server/content/scripts/$part.lua .; done\n"
               "cp tests/scenarios/overtime/set_tape.toml scenarios")
          .status,
      0);
  const Finished balanced = here.run(recipe);
  EXPECT_EQ(balanced.status, 0) << balanced.output << balanced.errors;
  EXPECT_THAT(here.read("junit.xml"), HasSubstr("<testcase"));

  here.write("grinny.lua", "return { think = function() end }");
  const Finished harmless = here.run(recipe);
  EXPECT_EQ(harmless.status, 1);
  EXPECT_THAT(harmless.output, AllOf(Not(HasSubstr("FAIL")), testing::EndsWith("false\n")));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
