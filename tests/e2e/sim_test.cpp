// Tests batches as users run them: threads, comparisons, the report, and the manual's commands.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "shared/text/text_file.hpp"
#include "tests/support/running_server.hpp"

namespace nightshift::THIS_FILE {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

// Everything that lies between `open` and the next `close`.
Words between(const std::string& text, const std::string& open, const std::string& close) {
  Words found;
  for (std::size_t at = 0; (at = text.find(open, at)) != std::string::npos;) {
    at += open.size();
    found.push_back(text.substr(at, text.find(close, at) - at));
  }
  return found;
}

std::string unescaped(std::string html) {
  for (const auto& [entity, letter] : std::initializer_list<std::pair<std::string, const char*>>{
           {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&apos;", "'"}, {"&amp;", "&"}}) {
    for (std::size_t at = 0; (at = html.find(entity, at)) != std::string::npos; ++at)
      html.replace(at, entity.size(), letter);
  }
  return html;
}

json without_cpu_time(const std::string& output) {
  json summary = json::parse(output);
  summary.erase("cpu_seconds");
  return summary;
}

std::string manual(const std::string& page) {
  return read_text_file(NIGHTSHIFT_SOURCE "/docs/" + page).text;
}

// A shell in a folder that looks like the project's, once built.
class Sim : public testing::Test {
 protected:
  Sim() {
    std::filesystem::create_directories(folder.path("build/release"));
    std::filesystem::create_directory_symlink(NIGHTSHIFT_BIN, folder.path("build/release/bin"));
    std::filesystem::create_directory_symlink(NIGHTSHIFT_SOURCE "/server", folder.path("server"));
    folder.write("still.lua", "return { think = function() return {} end }");
  }

  Finished shell(const std::string& commands) const {
    process::ChildProcess bash({"bash", "-ec", "cd \"$0\"\n" + commands, folder.path()},
                               {.error_file = folder.path("errors")});
    Finished finished;
    while (const auto line = bash.read_line(test_patience)) finished.output += *line + "\n";
    finished.status = bash.wait(test_patience).value_or(-1);
    finished.errors = folder.read("errors");
    return finished;
  }

  Finished sim(const std::string& flags) const {
    return shell("build/release/bin/nightshift-lab sim " + flags);
  }

  json summary(const std::string& flags) const {
    return without_cpu_time(sim(flags + " --json").output);
  }

  ScratchFolder folder;
};

TEST_F(Sim, AnyNumberOfThreadsGivesTheSameSummaryErrorsAndReport) {
  folder.write("flaky.lua", R"(return { think = function(senses)
    if math.random(50) == 1 then error("bad luck " .. math.random(1000)) end
    return { walk_to = senses.players[1] }
  end })");
  const std::string flags = "--runs 120 --script flaky.lua --against built-in --json";
  const Finished one = sim(flags + " --threads 1 --report one.html");
  const Finished many = sim(flags + " --threads 7 --report many.html");
  EXPECT_EQ(one.status, 1);
  EXPECT_EQ(without_cpu_time(one.output), without_cpu_time(many.output));
  EXPECT_EQ(without_cpu_time(one.output), without_cpu_time(sim(flags).output));
  EXPECT_EQ(one.errors, many.errors);
  EXPECT_THAT(one.errors, testing::EndsWith("further script errors are only counted\n"));
  EXPECT_THAT(folder.read("one.html"), HasSubstr("flaky.lua:2: bad luck"));
  EXPECT_TRUE(folder.read("one.html") == folder.read("many.html"));
}

TEST_F(Sim, OnlyATerminalIsShownProgress) {
  EXPECT_EQ(sim("--runs 3").errors, "");
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  ASSERT_EQ(unlockpt(terminal), 0);
  EXPECT_EQ(summary("--runs 3 2>" + std::string(ptsname(terminal)))["runs"], 3);
  std::string shown;
  for (char letter = 0; read(terminal, &letter, 1) == 1;) shown += letter;
  close(terminal);
  EXPECT_THAT(shown, testing::AllOf(HasSubstr("1 of 3 runs"), testing::EndsWith(" \r")));
}

TEST_F(Sim, OneGamesFailureEndsTheBatch) {
  std::filesystem::create_directory(folder.path("7"));
  const Finished run = sim("--runs 10000000 --threads 4 --max-ticks 5 --trace {seed}");
  EXPECT_EQ(run.status, 2);
  EXPECT_EQ(run.errors, "nightshift-lab: 7: cannot be written: Is a directory\n");
  EXPECT_EQ(run.output, "");
}

TEST_F(Sim, CtrlCSumsUpTheFinishedRunsAndClosesTheFiles) {
  // The sixth game's trace goes down a pipe, which holds the game up until it is read.
  ASSERT_EQ(mkfifo(folder.path("5").c_str(), 0600), 0);
  process::ChildProcess lab(
      command_of("nightshift-lab", {"sim", "--runs", "1000", "--threads", "1", "--json", "--trace",
                                    folder.path("{seed}"), "--report", folder.path("report.html")}),
      {.error_file = folder.path("log")});
  std::ifstream pipe(folder.path("5"));
  lab.signal(SIGINT);
  const std::string trace(std::istreambuf_iterator<char>(pipe), {});
  EXPECT_THAT(trace, testing::EndsWith("}}\n"));
  EXPECT_EQ(without_cpu_time(lab.read_line(test_patience).value_or("")), summary("--runs 5"));
  EXPECT_EQ(lab.wait(test_patience), 128 + SIGINT);
  EXPECT_EQ(folder.read("log"), "interrupted after 5 of 1000 runs\n");
  EXPECT_THAT(folder.read("report.html"), HasSubstr("5 runs, then interrupted"));
}

TEST_F(Sim, AComparisonHoldsBothScriptsOwnSummaries) {
  // A pipe can be read only once, and must still tune both scripts' games.
  const std::string games = "--runs 30 --seed 9 --bot rusher --tuning <(echo grinny.grace = 0)";
  json both = summary(games + " --against still.lua");
  EXPECT_EQ(both["against"], summary(games + " --script still.lua"));
  const json comparison = both["comparison"];
  EXPECT_EQ(comparison["won_only"]["a"].get<int>() - comparison["won_only"]["b"].get<int>(),
            both["won"].get<int>() - both["against"]["won"].get<int>());
  EXPECT_EQ(comparison["identical"], 0);
  EXPECT_NEAR(comparison["win_rate"]["difference"]["value"],
              (both["won"].get<double>() - both["against"]["won"].get<double>()) / 30, 1e-6);
  EXPECT_NEAR(comparison["mean_ticks"]["a"]["value"], both["ticks"].get<double>() / 30, 1e-3);
  both.erase("against");
  both.erase("comparison");
  EXPECT_EQ(both, summary(games));

  const json alike = summary("--script server/content/scripts/classic.lua --against built-in");
  EXPECT_EQ(alike["comparison"]["verdict"], "identical");
  EXPECT_EQ(alike["comparison"]["mean_ticks"]["difference"]["low"], nullptr);
}

TEST_F(Sim, AnErrorInEitherScriptFailsAComparison) {
  folder.write("bad.lua", "return { think = function() error('boo') end }");
  const Finished run = sim("--bot idle --against bad.lua");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.output, HasSubstr("Mend the errors first"));
}

TEST_F(Sim, BadUsageLosesNoFile) {
  const std::string script = folder.read("still.lua");
  for (const auto& [flags, cause] : std::map<std::string, std::string>{
           {"--script still.lua --report ./still.lua", "will not write over it"},
           {"--script still.lua --record still.lua", "will not write over it"},
           {"--against missing.lua --report still.lua", "missing.lua"},
           {"--trace build --report still.lua", "build: cannot be written"},
           {"--against built-in --record r", "excludes"},
           {"--report r --trace r", "name the same file"},
           {"--report build --runs 10000000", "build: cannot be written"},
           {"--threads 0", "--threads takes a whole number"}}) {
    const Finished run = sim(flags);
    EXPECT_EQ(run.status, 2) << flags;
    EXPECT_THAT(run.errors, HasSubstr(cause));
    EXPECT_EQ(folder.read("still.lua"), script);
  }
}

TEST_F(Sim, AReportsCommandsPlayItsGamesAgainWhateverTheFilesAreCalled) {
  const std::string script = R"(return { think = function(senses)
    return { walk_to = senses.players[1], why = "<script>{{runs}}\27\255" }
  end })";
  folder.write("it's  <script> $HOME é.lua", script);
  folder.write("\n\xff<script>.toml", "grinny.grace = 1");
  const json batch = summary(
      "--seed 41 --bot idle --max-ticks 5000 --script it*.lua --tuning *.toml "
      "--against built-in --report report.html");
  const std::string page = folder.read("report.html");
  EXPECT_THAT(page, HasSubstr("&lt;script&gt;{{runs}}??"));
  for (const char* unwanted : {"<script", "\x1b", "\xff", "://", "src="})
    EXPECT_THAT(page, Not(HasSubstr(unwanted)));
  EXPECT_THAT(page, Not(testing::ContainsRegex("[^a-z](nan|inf)"))) << "a number is not finite";

  const Words commands = between(page, R"(<code class="record">)", "</code>");
  ASSERT_GE(commands.size(), 2U);
  EXPECT_EQ(json::parse(shell(unescaped(commands[0]) + " --json").output)["hash"], batch["hash"]);
  EXPECT_EQ(json::parse(shell(unescaped(commands[1]) + " --json").output)["hash"],
            batch["against"]["hash"]);
  EXPECT_EQ(shell("build/release/bin/nightshift-lab replay verify seed-41-B.nstape").status, 0);
  EXPECT_THAT(page, HasSubstr(">build/release/bin/nightshift-lab watch seed-41-B.nstape<"));
  EXPECT_THAT(page, HasSubstr(">build/release/bin/nightshift --replay seed-41-B.nstape<"));
}

TEST_F(Sim, AReportOnOvertimeCountsWhatGaveThePlayerAway) {
  folder.write("rules.toml", "battery = { life = 1 }\ngrinny = { grace = 0 }");
  const std::string flags = "--bot idle --runs 3 --tuning rules.toml --report report.html";
  EXPECT_EQ(summary("--mode overtime " + flags)["lost"], 3);
  const std::string page = folder.read("report.html");
  EXPECT_THAT(page, testing::ContainsRegex(">flat_battery: [^<]+</td><td>100.0%</td><td>3</td>"));
  EXPECT_THAT(page, HasSubstr(R"(<path class="door" d=""/>)")) << "the shelves are not doors";
  EXPECT_THAT(page, HasSubstr(R"(<path class="hideout")"));
  folder.write("rules.toml", "grinny = { grace = 1 }");
  summary("--mode overtime --bot idle --max-ticks 1200 --tuning rules.toml --report report.html");
  EXPECT_THAT(folder.read("report.html"),
              testing::AllOf(HasSubstr("1 jump"), Not(HasSubstr(R"(class="flight" opacity)"))))
      << "the first trip through the ducts starts nowhere";
  summary("--bot idle --report report.html");
  EXPECT_THAT(folder.read("report.html"), Not(HasSubstr("gave the player away")));
}

TEST_F(Sim, AReportMapsEachStoreyThatWasVisited) {
  folder.write("loft.toml", R"(name = "Loft"
sight = 40
block = [
  { kind = "floor", at = [0, -1, 0], size = [20, 1, 20] },
  { kind = "floor", at = [0, 2.7, -6], size = [20, 0.3, 6] },
  { kind = "ramp", at = [0, 0, 1], size = [4, 3, 8], ramp = true },
  { kind = "roof", at = [0, 7, 0], size = [20, 1, 20] },
]
marker = [
  { kind = "player", at = [5, 3, -6] },
  { kind = "grinny", at = [0, 0, 8] },
  { kind = "tape", at = [8, 0, 8] },
  { kind = "exit", at = [-8, 1.4, 8] },
])");
  EXPECT_EQ(summary("--level loft.toml --bot idle --runs 3 --report report.html")["lost"], 3);
  const std::string page = folder.read("report.html");
  EXPECT_THAT(between(page, "The floor at ", "<"), testing::ElementsAre("0.0 m", "3.0 m"));
  EXPECT_THAT(between(page, "Player <small>", "<"), testing::ElementsAre("0 deaths", "3 deaths"));
}

// A floor with no walls.
constexpr const char* open_yard = R"(name = "Yard"
sight = 30
block = [{ kind = "floor", at = [0, -1, 0], size = [12, 1, 12] }]
marker = [
  { kind = "player", at = [0, 0, 4] },
  { kind = "grinny", at = [0, 0, -5], yaw = 180 },
  { kind = "tape", at = [3, 0, -2] },
  { kind = "exit", at = [-4, 1.4, 5] },
])";

TEST_F(Sim, AReportTellsAFallFromACatch) {
  folder.write("yard.toml", open_yard);
  folder.write("eager.toml", "grinny.grace = 0");
  folder.write("back.jsonl", R"({"tick": 0, "forward": -1})");
  const std::string flags = "--level yard.toml --tuning eager.toml --runs 2 --report report.html";
  EXPECT_EQ(summary(flags + " --inputs back.jsonl")["lost"], 2);
  std::string page = folder.read("report.html");
  EXPECT_THAT(page, HasSubstr(R"(Caught</dt><dd class="lost">0<)"));
  EXPECT_THAT(page, HasSubstr(R"(Fell</dt><dd class="lost">2<)"));
  EXPECT_THAT(page, HasSubstr("Fell out of the level at 0:0"));
  EXPECT_THAT(page, Not(HasSubstr("Caught at")));
  EXPECT_THAT(page, HasSubstr("<td>0</td></tr>"));
  EXPECT_THAT(page, Not(HasSubstr("<td>2</td></tr>"))) << "a reason has the credit";
  EXPECT_THAT(between(page, "Player <small>", "<"), testing::ElementsAre("2 deaths"));

  EXPECT_EQ(summary(flags + " --bot idle")["lost"], 2);
  page = folder.read("report.html");
  EXPECT_THAT(page, HasSubstr(R"(Caught</dt><dd class="lost">2<)"));
  EXPECT_THAT(page, HasSubstr("<td>2</td></tr>"));
  EXPECT_THAT(page, Not(HasSubstr("Fell")));
}

TEST_F(Sim, BotsStopAtAnEdgeWithNoFloorBeyond) {
  folder.write("yard.toml", open_yard);
  folder.write("eager.toml", "grinny.grace = 0");
  folder.write("far.lua", R"(return { api = 2, think = function(senses)
    return { walk_to = { x = 0, z = 7 }, face = senses.tick / 20 }
  end })");
  for (const std::string bot : {"careful", "starer", "far.lua"}) {
    const json games =
        summary("--level yard.toml --tuning eager.toml --runs 10 --report r.html --bot " + bot);
    EXPECT_EQ(games["timed_out"], 0) << bot;
    EXPECT_THAT(folder.read("r.html"), Not(HasSubstr("Fell"))) << bot;
  }
}

TEST_F(Sim, AReportMeasuresItsGamesAndTheirMeanAlike) {
  for (const std::string mode : {"classic", "overtime", "funhouse"}) {
    const json game = summary("--bot idle --report report.html --mode " + mode);
    const std::string page = folder.read("report.html");
    const std::string length = between(page, "Longest game <small>seed 0, length ", "<").at(0);
    EXPECT_NEAR(std::stod(length), game["ticks"].get<double>() / 60, 0.051) << mode;
    EXPECT_THAT(between(page, "Mean length", "</dd>").at(0), HasSubstr(length)) << mode;
  }
}

TEST_F(Sim, AReportKeepsTheFallbacksReasonsApartFromTheAuthors) {
  folder.write("late.lua", R"(return { think = function(senses)
    assert(senses.tick < 1000, "too late")
    return { why = "lurking" }
  end })");
  EXPECT_EQ(sim("--bot idle --script late.lua --report report.html").status, 1);
  const std::string table = between(folder.read("report.html"), "panel reasons", "</table>").at(0);
  const Words bodies = between(table, "<tbody", "</tbody>");
  ASSERT_EQ(bodies.size(), 2U);
  EXPECT_THAT(between(bodies[0], "%\">", "</tr>"),
              testing::ElementsAre("lurking</td><td>100.0%</td><td>0</td>"));
  EXPECT_THAT(bodies[1], testing::AllOf(HasSubstr("after the script failed"),
                                        HasSubstr("<td>1</td>"), Not(HasSubstr("lurking"))));
}

TEST_F(Sim, AReportDoesNotGrowWithItsRuns) {
  EXPECT_EQ(sim("--bot idle --max-ticks 20 --runs 100 --report few").status, 0);
  EXPECT_EQ(sim("--bot idle --max-ticks 20 --runs 10000 --report many").status, 0);
  EXPECT_LT(folder.read("many").size(), folder.read("few").size() + 100);
}

TEST_F(Sim, OnlyOvertimesTracesHaveItsFields) {
  EXPECT_EQ(shell("for mode in classic overtime; do build/release/bin/nightshift-lab sim "
                  "--mode $mode --bot idle --max-ticks 3000 --trace $mode; done")
                .status,
            0);
  const json classic = json::parse(shell("head -1 classic").output);
  EXPECT_EQ(classic, json::parse(between(manual("lab.md"), "```json\n", "```").at(1)));
  const json overtime = json::parse(shell("tail -1 overtime").output);
  EXPECT_EQ(overtime["tape_stage"], "hidden");
  EXPECT_GT(json::parse(shell("jq -s 'map(.pressure) | max' overtime").output), 0);
  EXPECT_LT(overtime["players"][0].at("battery"), 1);
}

TEST_F(Sim, FunhouseTakesScriptedInputAndItsTraceHasItsFields) {
  folder.write("waste.jsonl", R"({"tick": 60, "flash": true})");
  ASSERT_EQ(sim("--mode funhouse --opponent lurker --inputs waste.jsonl --trace maze").status, 0);
  const json last = json::parse(shell("tail -1 maze").output);
  EXPECT_EQ(last["cause"], "caught");
  EXPECT_EQ(last["players"][0]["bulb"], false);
  EXPECT_LT(last["tick"], 30 * 60);
}

TEST_F(Sim, FunhousesOptionsAreCheckedBeforeAnyGame) {
  for (const auto& [options, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--opponent lurker", "need --mode funhouse"},
           {"--mode funhouse --opponent lurkr", "The opponent is one of hunter, lurker,"},
           {"--mode funhouse --opponent player", "needs a server"},
           {"--mode funhouse --cells 20", "19, 37 or 91"},
           {"--mode funhouse --bot rusher", "unknown bot"}}) {
    const Finished run = sim(options + " 2>&1");
    EXPECT_EQ(run.status, 2) << options;
    EXPECT_NE(run.output.find(cause), std::string::npos) << run.output;
  }
}

TEST_F(Sim, TheTutorialEndsInAComparisonReportAfterFiveCommands) {
  const Words commands = between(manual("tutorial.md"), "```sh\n", "```");
  ASSERT_EQ(commands.size(), 5U);
  Finished run;
  for (const std::string& command : commands) {
    run = shell(command);
    ASSERT_EQ(run.status, 0) << command << run.errors;
  }
  EXPECT_THAT(run.output, HasSubstr("The difference is real: A is harder"));
  EXPECT_THAT(folder.read("mine.lua"),
              HasSubstr(between(manual("tutorial.md"), "```lua\n", "```").at(0)));
  const std::string page = folder.read("report.html");
  for (const char* part : {"mine.lua", "chaser.lua", "The scripts disagree", "Quickest death",
                           "Closest escape", "heard something", "(in the ducts)"})
    EXPECT_THAT(page, HasSubstr(part));
}

TEST_F(Sim, TheManualsCommandsWorkAndItsJsonHasTheRightKeys) {
  Finished run;
  for (const std::string& command : between(manual("lab.md"), "```sh\n", "```")) {
    if (command.starts_with("set -e")) continue;  // the CI recipe has a test of its own
    run = shell(command);
    EXPECT_EQ(run.status, 0) << command << run.errors;
  }
  const auto keys = [](const std::string& text) {
    const json flat = json::parse(text).flatten();
    Words paths;
    for (const auto& item : flat.items()) paths.push_back(item.key());
    return paths;
  };
  EXPECT_EQ(keys(between(manual("lab.md"), "```json\n", "```").at(3)),
            keys(sim("--against built-in --json").output));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
