// Tests the lab as users run it, alone and against the real server.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "proto/protocol.pb.h"
#include "shared/net/link.hpp"
#include "shared/text/text_file.hpp"
#include "tests/support/manual.hpp"
#include "tests/support/running_server.hpp"

namespace nightshift::THIS_FILE {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

json lab(const Words& arguments) {
  const Finished run = run_to_end("nightshift-lab", arguments + Words{"--json"});
  EXPECT_EQ(run.status, 0) << run.errors;
  json result = json::parse(run.output);
  result.erase("cpu_seconds");
  return result;
}

Words bot_on(const RunningServer& server) {
  return {"bot", "--connect", to_string(server.address)};
}

TEST(Lab, InLockstepOverTcpABotGivesTheSummaryAndHashOfSim) {
  const RunningServer server;
  const std::string tuning = server.folder.write("fast.toml", "[player]\nspeed = 5\n");
  for (const Words& game :
       {Words{"--bot", "rusher"}, Words{"--bot", "careful", "--seed", "7", "--tuning", tuning},
        Words{"--mode", "overtime", "--max-ticks", "3000"},
        Words{"--bot", "idle", "--max-ticks", "100"}}) {
    const json remote = lab(bot_on(server) + game + Words{"--lockstep", "--count", "3"});
    EXPECT_EQ(remote, lab(Words{"sim", "--runs", "3"} + game));
    EXPECT_EQ(remote[std::ranges::count(game, "--max-ticks") > 0 ? "timed_out" : "won"], 3);
  }
}

TEST(Lab, InFunhouseTooLockstepGivesTheHashOfSimAndAReplayThatVerifies) {
  const RunningServer server;
  const std::string replay = server.folder.path("maze.nstape");
  for (const char* opponent : {"hunter", "lurker", "careless"}) {
    const Words game{"--mode", "funhouse", "--opponent", opponent, "--cells", "19", "--seed", "2"};
    const json remote = lab(bot_on(server) + game + Words{"--lockstep", "--record", replay});
    EXPECT_EQ(remote, lab(Words{"sim"} + game));
    EXPECT_EQ(remote["timed_out"], 0);
    EXPECT_EQ(lab({"replay", "verify", replay})["hash"], remote["hash"]);
  }
}

TEST(Lab, InRealTimeABotWinsAndItsDownloadedReplayVerifies) {
  const RunningServer server;
  // How late the inputs come depends on the machine's load, so Grinny is kept out of it.
  const std::string tuning = server.folder.write("calm.toml", "grinny.grace = 600");
  const std::string replay = server.folder.path("game.nstape");
  const json summary =
      lab(bot_on(server) + Words{"--bot", "rusher", "--tuning", tuning, "--record", replay});
  EXPECT_EQ(summary["won"], 1);
  EXPECT_EQ(lab({"replay", "verify", replay})["hash"], summary["hash"]);
  const json info = lab({"replay", "info", replay});
  EXPECT_EQ(info["ticks"], summary["ticks"]);
  EXPECT_EQ(info["complete"], true);
}

TEST(Lab, LockstepBotsOutlastOneThatHangsAndGetOneResultAndAValidReplay) {
  const ScratchFolder folder;
  const RunningServer server({"--config", folder.write("s.toml", "limits.step_seconds = 3")});
  net::Link hung(server.address);
  pb::ClientMessage join;
  join.mutable_join()->set_session("a");
  join.mutable_join()->set_lockstep(true);
  join.mutable_join()->set_seed(0);
  hung.send(join);
  pb::ServerMessage message;
  ASSERT_TRUE(hung.receive(message, test_patience) && message.has_joined());

  const std::string replay = folder.path("game");
  const json summary =
      lab(bot_on(server) + Words{"--session", "a", "--lockstep", "--record", replay});
  EXPECT_EQ(summary["won"].get<int>() + summary["lost"].get<int>(), 1);
  EXPECT_EQ(lab({"replay", "verify", replay})["hash"], summary["hash"]);
  while (hung.receive(message, test_patience) && !message.has_left())
    EXPECT_FALSE(message.has_result());
  EXPECT_THAT(message.left().reason(), HasSubstr("waited too long"));
}

TEST(Lab, ANamedBotWithThePasswordWaitsInALobbyAndStartsItIfTheHostLeaves) {
  const RunningServer server({"--log-level", "debug"});
  net::Link host(server.address);
  pb::ClientMessage request;
  request.mutable_join()->set_session("a");
  request.mutable_join()->set_lockstep(true);
  request.mutable_join()->set_seed(0);
  request.mutable_join()->set_gather(true);
  request.mutable_join()->set_password("sesame");
  host.send(request);
  pb::ServerMessage message;
  ASSERT_TRUE(host.receive(message, test_patience) && message.has_joined());

  const std::string replay = server.folder.path("game");
  const Words bot = bot_on(server) +
                    Words{"--session", "a", "--lockstep", "--name", "Robbie", "--record", replay};
  EXPECT_THAT(run_to_end("nightshift-lab", bot).errors, HasSubstr("needs a password"));
  process::ChildProcess robbie(command_of("nightshift-lab", bot),
                               {.environment = {"NIGHTSHIFT_PASSWORD=sesame"}});
  do ASSERT_TRUE(host.receive(message, test_patience));
  while (!message.has_snapshot() || message.snapshot().entities(1).name() != "Robbie");
  request.mutable_leave();
  host.send(request);
  ASSERT_EQ(robbie.wait(test_patience), 0);
  EXPECT_EQ(run_to_end("nightshift-lab", {"replay", "verify", replay}).status, 0);
  EXPECT_THAT(server.log(), testing::Not(HasSubstr("sesame")));
}

TEST(Lab, TracesAgreeAndNeitherTracingNorRecordingChangesTheHash) {
  const RunningServer server;
  const ScratchFolder& folder = server.folder;
  const json plain = lab({"sim", "--seed", "3"});
  EXPECT_EQ(lab({"sim", "--seed", "3", "--trace", folder.path("sim-{seed}"), "--record",
                 folder.path("r")}),
            plain);
  EXPECT_EQ(lab(bot_on(server) + Words{"--lockstep", "--seed", "3", "--trace", folder.path("bot")}),
            plain);
  const std::string trace = folder.read("sim-3");
  EXPECT_EQ(std::ranges::count(trace, '\n'), plain["ticks"].get<int>() + 1);
  EXPECT_TRUE(trace == folder.read("bot"));
}

TEST(Lab, AScriptedPlayerWhoLooksAwaySeesGrinnyTeleport) {
  const ScratchFolder folder;
  // From here Grinny is in the beam when it wakes. Seed 0 has no flicker in the next second.
  const std::string inputs = folder.write("away.jsonl", R"({"tick": 0, "forward": 1, "yaw": -0.35}
{"tick": 120, "forward": 0, "yaw": 0.2}
{"tick": 960, "yaw": 1.5708})");
  EXPECT_EQ(lab({"sim", "--inputs", inputs, "--trace", folder.path("trace")})["lost"], 1);
  std::istringstream lines(folder.read("trace"));
  std::vector<json> grinny;
  for (std::string line; std::getline(lines, line);) grinny.push_back(json::parse(line)["grinny"]);
  EXPECT_EQ(grinny.at(960)["seen"], true);
  EXPECT_EQ(grinny.at(989)["teleports"], 0);
  EXPECT_LT(grinny.at(989)["z"], -5);
  EXPECT_EQ(grinny.at(1000)["teleports"], 1);
  EXPECT_GT(grinny.at(1000)["z"], 4);
}

TEST(Lab, AScriptErrorFailsTheRunButTheGamesGoOn) {
  const ScratchFolder folder;
  const std::string script =
      folder.write("bad.lua", "return { think = function()\r\n error('boo') end }");
  const Finished run = run_to_end(
      "nightshift-lab", {"sim", "--bot", "idle", "--runs", "2", "--script", script, "--json"});
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(run.errors, script + ":2: boo (tick 900), with seed 0\n");
  EXPECT_EQ(json::parse(run.output)["lost"], 2);
  EXPECT_EQ(json::parse(run.output)["script_errors"], 2);
}

TEST(Lab, BadUsageExitsWithTwoAndNamesTheCause) {
  const ScratchFolder folder;
  const std::string tuning = folder.write("t.toml", "[player]\nsped = 1");
  const std::vector<std::pair<Words, std::string>> cases{
      {{}, "give a command"},
      {{"sim", "--bot", "carful"}, "did you mean 'careful'"},
      {{"sim", "--script", ""}, "after '--script' is empty"},
      {{"sim", "--seed", "-1"}, "--seed takes a whole number"},
      {{"sim", "--runs", "2", "--trace", folder.path("t")}, "must contain {seed}"},
      {{"sim", "--tuning", tuning}, tuning + ":2: unknown key 'sped'"},
      {{"replay", "info", tuning}, "is not a NIGHT SHIFT replay"},
  };
  for (const auto& [arguments, cause] : cases) {
    const Finished run = run_to_end("nightshift-lab", arguments);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.errors, HasSubstr(cause));
    EXPECT_EQ(run.output, "");
  }
}

TEST(Lab, AFullDiskOrAMissingServerExitsWithOne) {
  const Finished full = run_to_end("nightshift-lab", {"sim", "--record", "/dev/full"});
  EXPECT_EQ(full.status, 1);
  EXPECT_THAT(full.errors, HasSubstr("No space left"));
  const Words gone = bot_on(RunningServer());
  const Finished refused = run_to_end("nightshift-lab", gone);
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.errors, HasSubstr("Cannot connect to " + gone.back()));
}

TEST(Lab, BenchGivesEachFigureBesideItsBaseline) {
  std::map<std::string, std::string> baselines;
  const json result = lab({"bench", "all", "--seconds", "1"});
  for (const json& figure : result["figures"]) {
    baselines[figure["name"]] = figure["baseline"];
    EXPECT_GE(figure["value"], figure["lowest"]);
    EXPECT_EQ(figure["ratio"] == 1, figure["name"] == figure["baseline"]);
  }
  EXPECT_EQ(baselines["classic"], "rules_alone");
  EXPECT_EQ(baselines["lockstep"], "ping_pong");
}

TEST(Manual, ItsExampleFilesWork) {
  const RunningServer server({"--config", NIGHTSHIFT_SOURCE "/deploy/server.toml"});
  const auto file = [&](const std::string& text) { return server.folder.write("example", text); };
  EXPECT_EQ(lab({"sim", "--inputs", file(manual_example("lab.md", "json", 2))})["lost"], 1);
  EXPECT_EQ(lab({"sim", "--level", file(manual_example("levels.md", "toml", 1))})["won"], 1);
  const Words tuned{"--lockstep", "--bot", "idle", "--tuning",
                    file(manual_example("levels.md", "toml", 0))};
  EXPECT_LT(lab(bot_on(server) + tuned)["ticks"], 900);
}

TEST(Programs, HaveHelpAndAVersion) {
  for (const std::string program : {"nightshift-lab", "nightshift-server"}) {
    EXPECT_THAT(run_to_end(program, {"--version"}).output,
                testing::MatchesRegex(program + " [0-9.]+\n"));
    EXPECT_THAT(run_to_end(program, {"--help"}).output, HasSubstr("Usage: " + program));
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
