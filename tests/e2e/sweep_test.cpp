// Tests `sim --sweep` and `--param` as they are typed.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/workplace.hpp"

namespace nightshift::THIS_FILE {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Sweep : public testing::Test {
 protected:
  Sweep() {
    place.write("mine.lua", R"(return { api = 2, think = function(senses)
      return { walk_to = senses.players[1], pace = params.pace or 1, why = params.note } end })");
    place.write("awake.toml", "grinny = {grace = 0, speed = 9}");
  }

  Finished sim(const std::string& options) const {
    return place.run(
        "nightshift-lab sim --script mine.lua --tuning awake.toml --bot careless --runs 20 " +
        options);
  }

  Workplace place;
};

TEST_F(Sweep, EachValuePlaysTheGamesThatItWouldAlone) {
  const json values = json::parse(sim("--sweep pace=0,1 --json").output).at("values");
  EXPECT_EQ(values.at(0).at("hash"), json::parse(sim("--param pace=0 --json").output).at("hash"));
  EXPECT_EQ(values.at(1).at("hash"), json::parse(sim("--json").output).at("hash"));

  place.write("late.toml", "grinny.grace = 99");
  const json late = json::parse(sim("--sweep grinny.grace=0,99 --json").output)["values"][1];
  EXPECT_EQ(late.at("hash"), json::parse(sim("--tuning late.toml --json").output).at("hash"));
  EXPECT_EQ(late.at("verdict"), "easier");
}

TEST_F(Sweep, MoreValuesWidenTheIntervalOfEachGap) {
  const auto high = [&](const std::string& values) {
    return json::parse(
        sim("--json --sweep pace=" + values).output)["values"][1]["difference"]["high"];
  };
  EXPECT_GT(high("0,1,0.1,0.2"), high("0,1"));
}

TEST_F(Sweep, TheReportPlotsEachValueAsTextAndGivesItsCommand) {
  const Finished run = sim("--sweep 'note=plain,<b>bold' --report r.html");
  EXPECT_THAT(run.output, HasSubstr("note changed nothing"));
  const std::string page = place.read("r.html");
  EXPECT_THAT(page, HasSubstr("note = &lt;b&gt;bold"));
  EXPECT_THAT(page, testing::Not(HasSubstr("<b>bold")));
  EXPECT_THAT(page, HasSubstr("--param note=plain --seed 0 --runs 20"));
  EXPECT_THAT(page, testing::ContainsRegex(R"(class="whiskers" d="M[0-9])"));
}

TEST_F(Sweep, NumbersArePlottedInOrderAndNoLengthIsNegative) {
  const Finished run = place.run(
      "nightshift-lab sim --mode overtime --bot careless --runs 2 --sweep growl.range=20,1,5 "
      "--json --report r.html");
  EXPECT_THAT(place.read("r.html"), HasSubstr("<span>1</span><span>5</span><span>20</span>"));
  const json values = json::parse(run.output).at("values");
  for (const json& value : values) EXPECT_GE(value["mean_ticks"]["low"], 0);
}

TEST_F(Sweep, AMistakeIsNamedBeforeAnyGame) {
  for (const auto& [options, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--sweep pace=1", "2 to 20 different values"},
           {"--sweep pace=1,1", "2 to 20 different values"},
           {"--sweep pce=0,1", "did you mean 'pace'?"},
           {"--param pce=0", "did you mean 'pace'?"},
           {"--sweep grinny.sped=1,2", "did you mean 'speed'?"},
           {"--sweep grinny.speed=1,-2", "grinny.speed=-2"},
           {"--sweep pace=0,1 --against built-in", "excludes"}}) {
    const Finished run = sim(options);
    EXPECT_EQ(run.status, 2) << options;
    EXPECT_THAT(run.errors, HasSubstr(cause));
  }
}

TEST_F(Sweep, AScriptThatFailsWithOneValueFailsTheSweep) {
  const Finished run = sim("--sweep pace=1,7");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.output, HasSubstr("Mend the errors first"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
