// Tests `--bot FILE.lua` as users type it.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/manual.hpp"
#include "tests/support/workplace.hpp"

namespace nightshift::THIS_FILE {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

// Walks at random, and presses whatever there is to press.
constexpr const char* monkey = R"(
local goal
return { think = function(senses)
  local me, offers = senses.me, #senses.interactions
  for _, thing in ipairs(senses.events) do goal = { x = thing.x, z = thing.z } end
  if math.random(20) == 1 then
    local places = #senses.entities > 0 and senses.entities or #senses.doors > 0 and senses.doors
    local place = places and places[math.random(#places)] or { x = 0, z = 0 }
    goal = { x = place.x, z = place.z }
  end
  return { walk_to = goal, use = me.usable ~= nil and math.random(3) > 1,
           shove = math.random(9) == 1, flash = senses.tick > 1200,
           interact = offers > 0 and math.random(offers) }
end })";

constexpr const char* failing = R"(return { think = function(senses)
  if senses.tick == 60 then print('last words') end
  assert(senses.tick < 60, 'out of ideas')
end })";

class BotScript : public testing::Test {
 protected:
  BotScript() {
    place.run("cp server/content/scripts/bots/searcher.lua mine.lua");
    place.write("monkey.lua", monkey);
    place.write("failing.lua", failing);
  }

  Finished lab(const std::string& arguments) const {
    return place.run("nightshift-lab " + arguments);
  }

  json summary(const std::string& arguments) const {
    const Finished run = lab(arguments + " --json");
    EXPECT_EQ(run.status, 0) << run.errors;
    json result = json::parse(run.output);
    result.erase("cpu_seconds");
    return result;
  }

  // The last line of the trace of one game.
  json end_of(const std::string& script, const std::string& options) const {
    place.write("bot.lua", script);
    summary("sim --bot bot.lua --trace trace.jsonl " + options);
    return json::parse(place.run("tail -1 trace.jsonl").output);
  }

  Workplace place;
};

TEST_F(BotScript, TheExampleWinsMostGamesAndTheSameOnAnyNumberOfThreads) {
  const json games = summary("sim --bot mine.lua --runs 20 --threads 1");
  EXPECT_GE(games["won"], 16);
  EXPECT_EQ(summary("sim --bot mine.lua --runs 20 --threads 3"), games);
  EXPECT_THAT(lab("check mine.lua").output, HasSubstr("ok"));
}

TEST_F(BotScript, ABuiltInScriptPlaysAsItsFileDoesAndTakesParameters) {
  const std::string game = "sim --mode overtime --max-ticks 600 --bot ";
  const json named = summary(game + "looper");
  EXPECT_EQ(summary(game + "server/content/scripts/bots/overtime/looper.lua"), named);
  EXPECT_NE(summary(game + "looper --param reserve=1")["hash"], named["hash"]);
}

TEST_F(BotScript, IsToldWhereGrinnyIsOnlyOnRequest) {
  place.write("bot.lua", R"(return { think = function(senses)
    local grinny = senses.tick == 300 and senses.grinny
    if grinny then print(('told %.2f %.2f'):format(grinny.x, grinny.z)) end
  end })");
  for (const std::string mode : {"classic", "overtime", "funhouse"}) {
    const std::string game = "sim --bot bot.lua --max-ticks 301 --trace t.jsonl --mode " + mode;
    EXPECT_THAT(lab(game).errors, Not(HasSubstr("told"))) << mode;
    const std::string said = lab(game + " --tell").errors;
    const json grinny = json::parse(place.run("sed -n 301p t.jsonl").output)["grinny"];
    EXPECT_THAT(said, HasSubstr(fmt::format("told {:.2f} {:.2f}", grinny["x"].get<double>(),
                                            grinny["z"].get<double>())))
        << mode;
  }
  EXPECT_THAT(lab("sim --bot bot.lua --tell --max-ticks 1 --shard 0/1").output, HasSubstr("tell"));
  const Finished refused = lab("sim --bot rusher --tell");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr("--tell needs a bot that is a Lua script"));
}

TEST_F(BotScript, TheManualsScriptCollectsTapes) {
  EXPECT_GT(end_of(manual_example("lab.md", "lua", 0), "")["tapes"], 0);
}

TEST_F(BotScript, InNightWatchUsesTheComputerAndPressesItsButtons) {
  const std::string shopper = R"(return { think = function(senses)
    local me = senses.me
    for index, offer in ipairs(senses.interactions) do
      if offer.kind == 'buy' then return { interact = index } end
    end
    for index, offer in ipairs(senses.interactions) do
      if offer.option == 'shop' then return { interact = index } end
    end
    for _, thing in ipairs(senses.entities) do
      if thing.kind == 'computer' then
        local pitch = math.atan(thing.y - world.rule('player.eye_height'), distance(me, thing))
        return { walk_to = thing, face = thing, pitch = pitch, use = me.usable == thing.id }
      end
    end
  end })";
  const std::string game = "--mode night-watch --max-ticks ";
  EXPECT_LT(end_of(shopper, game + "120")["money"], end_of(shopper, game + "1")["money"]);
}

TEST_F(BotScript, InFunhouseShovesThroughADoorAndTakesAPhotograph) {
  const std::string explorer = R"(
  local beyond
  return { think = function(senses)
    for _, thing in ipairs(senses.entities) do
      local door = senses.doors[1]
      if thing.kind == 'lamp' and door and not beyond then
        beyond = { x = 2 * door.x - thing.x, z = 2 * door.z - thing.z }
      end
    end
    return { walk_to = beyond, shove = senses.me.usable ~= nil, flash = senses.tick > 280 }
  end })";
  const std::string game = "--mode funhouse --opponent lurker --seed 1 --max-ticks ";
  const json before = end_of(explorer, game + "1")["players"][0];
  const json after = end_of(explorer, game + "300")["players"][0];
  EXPECT_NE(after["cell"], before["cell"]);
  EXPECT_EQ(before["bulb"], true);
  EXPECT_EQ(after["bulb"], false);
}

TEST_F(BotScript, InEveryModeLockstepGivesTheHashOfSimAndTheReplaysVerify) {
  const RunningServer server;
  for (const std::string game :
       {"--bot mine.lua --param sweep=0.3", "--bot monkey.lua --mode overtime",
        "--bot circler --mode overtime", "--bot monkey.lua --mode night-watch",
        "--bot monkey.lua --mode funhouse",
        "--bot monkey.lua --mode funhouse --opponent careless"}) {
    const std::string options = game + " --seed 4 --max-ticks 1500 --record game.nstape";
    const json local = summary("sim " + options);
    EXPECT_EQ(summary("replay verify game.nstape")["hash"], local["hash"]) << game;
    EXPECT_EQ(summary("bot --lockstep --connect " + to_string(server.address) + " " + options),
              local)
        << game;
  }
}

TEST_F(BotScript, InRealTimeTheServerHoldsItToAPersonsLimits) {
  const RunningServer server;
  place.write("dark.lua", R"(return { think = function(senses)
    assert(#senses.entities == 0, 'it sees in the dark')
    assert(senses.me.yaw <= senses.tick * 8 / 60 + 0.001, 'it turns at once')
    return { face = 3, light = false }
  end })");
  const std::string connect = "bot --connect " + to_string(server.address);
  EXPECT_EQ(summary(connect + " --bot dark.lua --mode overtime --max-ticks 12")["timed_out"], 1);
}

TEST_F(BotScript, DoesNotJoinAServerThatWouldIgnoreTheLimits) {
  place.write("old_server.py", R"(
import socket, subprocess, sys
listener = socket.create_server(("127.0.0.1", 0))
address = "127.0.0.1:%d" % listener.getsockname()[1]
bot = subprocess.Popen(["nightshift-lab", "bot", "--connect", address, "--bot", "mine.lua", "--lockstep"])
connection, _ = listener.accept()
connection.sendall(bytes.fromhex("0412020801 025a00"))  # a welcome with no capabilities, and a ping
sys.exit(bot.wait())
)");
  const Finished run = place.run("python3 old_server.py");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.errors, HasSubstr("too old"));
}

TEST_F(BotScript, IsComparedWithAnotherBotOnTheSameSeeds) {
  const std::string compare = "sim --runs 12 --max-ticks 2400 --bot mine.lua --against-bot ";
  const json both = summary(compare + "idle --report report.html");
  EXPECT_EQ(both["comparison"]["verdict"], "better");
  EXPECT_EQ(both["against"], summary("sim --runs 12 --max-ticks 2400 --bot idle"));
  const std::string page = place.read("report.html");
  EXPECT_THAT(page, HasSubstr("A plays better than B."));
  EXPECT_THAT(page, HasSubstr("mine.lua against idle"));
  EXPECT_THAT(page, HasSubstr("--bot mine.lua"));
  EXPECT_THAT(page, HasSubstr("--bot idle"));
  EXPECT_EQ(summary(compare + "./mine.lua")["comparison"]["verdict"], "identical");
  EXPECT_THAT(lab(compare + "carefull").errors, HasSubstr("careful"));
}

TEST_F(BotScript, TakesParametersAndSweeps) {
  const json sweep = summary("sim --bot mine.lua --sweep sweep=0.4,0.2");
  EXPECT_EQ(sweep["values"][0]["hash"], summary("sim --bot mine.lua")["hash"]);
  EXPECT_EQ(sweep["values"][1]["hash"], summary("sim --bot mine.lua --param sweep=0.2")["hash"]);
  EXPECT_NE(sweep["values"][1]["hash"], sweep["values"][0]["hash"]);
  EXPECT_EQ(lab("sim --bot mine.lua --param swep=1").status, 2);
}

TEST_F(BotScript, ShardsMergeOnlyIfTheScriptsSayTheSame) {
  const std::string batch = "sim --runs 4 --bot ";
  place.run("cp mine.lua copy.lua");
  lab(batch + "mine.lua --shard 0/2 > 0.jsonl");
  lab(batch + "copy.lua --shard 1/2 > 1.jsonl");
  EXPECT_EQ(summary("merge 0.jsonl 1.jsonl"), summary(batch + "mine.lua"));
  place.run("sed -i s/0.4/0.5/ mine.lua");
  lab(batch + "mine.lua --shard 1/2 > 1.jsonl");
  const Finished merged = lab("merge 0.jsonl 1.jsonl");
  EXPECT_EQ(merged.status, 2);
  EXPECT_THAT(merged.errors, HasSubstr("bot"));
}

TEST_F(BotScript, AnErrorStopsTheRunAndIsNeverCountedAsALoss) {
  const RunningServer server;
  for (const std::string& command :
       {std::string("sim"), "bot --lockstep --connect " + to_string(server.address)}) {
    const Finished run = lab(command + " --bot failing.lua --seed 5 --record game.nstape");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.errors, HasSubstr("failing.lua:2: last words (tick 60)"));
    EXPECT_THAT(run.errors, HasSubstr("failing.lua:3: out of ideas (tick 60), with seed 5"));
    EXPECT_THAT(run.output, Not(HasSubstr("1 lost")));
    EXPECT_EQ(summary("replay info game.nstape")["ticks"], 60);
    place.run("rm game.nstape");
  }
  EXPECT_EQ(lab("sim --runs 9 --against-bot failing.lua").status, 1);
  EXPECT_EQ(lab("sim --bot failing.lua --shard 0/1 > 0.jsonl").status, 1);
  EXPECT_THAT(lab("merge 0.jsonl").errors, HasSubstr("cut short"));
}

TEST_F(BotScript, OneThatCannotLoadIsABadFile) {
  place.write("broken.lua", "return {\nthink = }");
  place.write("misspelt.lua", "\nworld.rule('player.sped') return { think = print }");
  for (const std::string file : {"broken.lua:2", "misspelt.lua:2", "absent.lua"}) {
    const Finished run = lab("sim --bot " + file.substr(0, file.find(':')));
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.errors, HasSubstr(file));
  }
}

TEST_F(BotScript, NoOutputReplacesItOrAFileThatItRequires) {
  const RunningServer server;
  place.write("outer.lua", "return require('mine')");
  const std::string before = place.read("mine.lua");
  const std::string remote =
      "bot --connect " + to_string(server.address) + " --trace mine.lua --bot";
  for (const std::string script : {" mine.lua", " outer.lua"}) {
    EXPECT_EQ(lab("sim --record mine.lua --bot" + script).status, 2);
    EXPECT_EQ(lab("sim --report mine.lua --against-bot" + script).status, 2);
    EXPECT_EQ(lab(remote + script).status, 2);
  }
  EXPECT_EQ(place.read("mine.lua"), before);
}

TEST_F(BotScript, PlaysAScenarioWhichFailsIfTheScriptDoes) {
  place.run("mkdir cases");
  place.write("cases/tapes.toml",
              "bot = '../mine.lua'\nplayers = 2\n[[expect]]\neventually = 'tapes == 3'\n");
  place.write("cases/calm.toml", "bot = 'idle'\nduration = 2\n[[expect]]\nalways = 'tapes == 0'\n");
  EXPECT_EQ(lab("test cases").status, 0);
  EXPECT_EQ(lab("test cases/tapes.toml --bot idle").status, 1);
  const Finished run = lab("test cases/calm.toml --bot failing.lua");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.output, HasSubstr("failing.lua:3: out of ideas"));
  EXPECT_THAT(run.output, HasSubstr("last words"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
