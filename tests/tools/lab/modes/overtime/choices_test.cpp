// Tests the site, the difficulty and the lesson in the lab's commands.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "server/modes/registry.hpp"
#include "tests/support/workplace.hpp"

namespace nightshift::THIS_FILE {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class SiteFlags : public testing::Test {
 protected:
  std::string output_of(const std::string& commands) const {
    const Finished finished = place.run(commands);
    EXPECT_EQ(finished.status, 0) << commands << '\n' << finished.errors;
    return finished.output;
  }

  void expect_refusal(const std::string& commands, const std::string& cause) const {
    const Finished finished = place.run(commands);
    EXPECT_EQ(finished.status, 2) << commands;
    EXPECT_THAT(finished.errors + finished.output, HasSubstr(cause));
  }

  const std::string sim = "nightshift-lab sim --mode overtime --bot idle --max-ticks 2400 ";
  Workplace place;
};

TEST_F(SiteFlags, EachPairIsAGameOfItsOwnWhoseReplayVerifiesAndNamesIt) {
  const modes::Mode& mode = modes::find_mode("overtime");
  std::set<std::string> hashes;
  for (const modes::Site& site : mode.sites) {
    for (const modes::Difficulty& difficulty : mode.difficulties) {
      output_of(sim + "--record a.nstape --site " + std::string(site.name) + " --difficulty " +
                std::string(difficulty.name));
      const json info = json::parse(output_of("nightshift-lab replay info a.nstape --json"));
      EXPECT_EQ(info.at("site"), site.name);
      EXPECT_EQ(info.at("difficulty"), difficulty.name);
      const json check = json::parse(output_of("nightshift-lab replay verify a.nstape --json"));
      EXPECT_TRUE(hashes.insert(check.at("hash").get<std::string>()).second);
    }
  }
}

TEST_F(SiteFlags, ABotOnAServerPlaysTheSameGameAsSim) {
  const RunningServer server;
  const std::string game =
      " --mode overtime --site showroom --difficulty hard --lesson --bot idle --max-ticks 300 "
      "--json";
  const std::string bot = "nightshift-lab bot --lockstep --connect " + to_string(server.address);
  EXPECT_EQ(json::parse(output_of(bot + game)).at("hash"),
            json::parse(output_of("nightshift-lab sim" + game)).at("hash"));
}

TEST_F(SiteFlags, AUsersLevelHasADifficultyButNoSite) {
  const std::string own = sim + "--level server/content/levels/wee_worlds.toml ";
  output_of(own + "--difficulty easy --record a.nstape");
  const json info = json::parse(output_of("nightshift-lab replay info a.nstape --json"));
  EXPECT_TRUE(info.at("site").is_null());
  EXPECT_EQ(info.at("difficulty"), "easy");
  expect_refusal(own + "--site hall", "a level replaces the site");
}

TEST_F(SiteFlags, TheLessonKeepsGrinnyAwayFromAPlayerWhoDoesNothing) {
  const std::string idle = "nightshift-lab sim --mode overtime --bot idle --max-ticks 9000 --json";
  EXPECT_EQ(json::parse(output_of(idle)).at("lost"), 1);
  EXPECT_EQ(json::parse(output_of(idle + " --lesson --record a.nstape")).at("lost"), 0);
  output_of("nightshift-lab replay verify a.nstape");
}

TEST_F(SiteFlags, MistakesAreRefused) {
  expect_refusal(sim + "--site bilding", "did you mean 'building'?");
  expect_refusal(sim + "--difficulty hrad", "did you mean 'hard'?");
  expect_refusal("nightshift-lab sim --lesson",
                 "--site, --difficulty and --lesson need --mode overtime");
}

TEST_F(SiteFlags, AReportsCommandsAndAShardsTermsHaveThem) {
  output_of(sim + "--site hall --difficulty hard --lesson --runs 2 --report a.html");
  EXPECT_THAT(place.read("a.html"), HasSubstr("--site hall --difficulty hard --lesson"));
  output_of(sim + "--runs 2 --shard 0/2 > a; " + sim + "--runs 2 --shard 1/2 --site hall > b; " +
            sim + "--runs 2 --shard 1/2 --difficulty hard > c; nightshift-lab merge a b");
  expect_refusal("nightshift-lab merge a c", "difficulty");
}

TEST_F(SiteFlags, AScenarioNamesThem) {
  const std::string rest = "duration = 1\n[[expect]]\nnever = \"player.battery > 0\"\n";
  place.write("a.toml", "mode = \"overtime\"\nsite = \"showroom\"\ndifficulty = \"hard\"\n" + rest);
  EXPECT_EQ(place.run("nightshift-lab test a.toml").status, 1);
  EXPECT_THAT(output_of("nightshift-lab replay info failures/*.nstape --json"),
              HasSubstr(R"("site":"showroom","difficulty":"hard")"));
  place.write("b.toml", "mode = \"overtime\"\nsite = \"hal\"\n" + rest);
  expect_refusal("nightshift-lab test b.toml", "b.toml:2: unknown site 'hal'");
  place.write("c.toml", "site = \"hall\"\n" + rest);
  expect_refusal("nightshift-lab test c.toml", "overtime");
}

}  // namespace
}  // namespace nightshift::THIS_FILE
