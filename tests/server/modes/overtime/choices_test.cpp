// Tests the site, the difficulty and the lesson as a join chooses them.
#include <gmock/gmock.h>

#include "tests/server/session/sessions.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::HasSubstr;

class OvertimeChoices : public Sessions {
 protected:
  OvertimeChoices() { mode = "overtime"; }

  static pb::Join at(const std::string& session, const std::string& site,
                     const std::string& difficulty) {
    pb::Join join = playing(session, true);
    join.mutable_choices()->set_site(site);
    join.mutable_choices()->set_difficulty(difficulty);
    return join;
  }

  void expect_refusal(const pb::Join& join, pb::Refusal::Code code, const std::string& reason) {
    const pb::Refusal refusal = connect().join(join).refusal();
    EXPECT_EQ(refusal.code(), code) << reason;
    EXPECT_THAT(refusal.reason(), HasSubstr(reason));
  }
};

TEST_F(OvertimeChoices, TheBriefingNamesThemWithTheDefaultsFilledIn) {
  const pb::Briefing usual = connect().join(at("a", "", "")).joined().briefing();
  EXPECT_EQ(usual.site(), "hall");
  EXPECT_EQ(usual.difficulty(), "normal");
  const pb::Briefing hard = connect().join(at("b", "showroom", "hard")).joined().briefing();
  EXPECT_EQ(hard.site(), "showroom");
  EXPECT_NE(hard.level().name(), usual.level().name());
  EXPECT_EQ(hard.difficulty(), "hard");
}

TEST_F(OvertimeChoices, AnUnknownNameIsRefusedWithASuggestion) {
  expect_refusal(at("a", "showrom", ""), pb::Refusal::BAD_VALUE, "did you mean 'showroom'?");
  expect_refusal(at("a", "", "eazy"), pb::Refusal::BAD_VALUE, "did you mean 'easy'?");
  joined(at("a", "", ""));
  expect_refusal(at("a", "showrom", ""), pb::Refusal::BAD_VALUE, "did you mean 'showroom'?");
}

TEST_F(OvertimeChoices, ALaterPlayerNamesTheSameOrNone) {
  joined(at("a", "", "hard"));
  expect_refusal(at("a", "building", ""), pb::Refusal::WRONG_STATE, "is at the site 'hall'");
  expect_refusal(at("a", "", "normal"), pb::Refusal::WRONG_STATE, "has the difficulty 'hard'");
  joined(at("a", "hall", "hard"));
  EXPECT_EQ(connect().join(at("a", "", "")).joined().briefing().difficulty(), "hard");
}

TEST_F(OvertimeChoices, OnlyTheFirstGameHasTheLesson) {
  pb::Join join = at("a", "", "");
  join.set_max_ticks(5);
  join.mutable_choices()->set_lesson(true);
  Client& client = joined(join);
  const auto is_teaching = [&] {
    return std::ranges::count(client.snapshot.objectives(), "learn_light", &pb::Objective::kind) >
           0;
  };
  EXPECT_TRUE(is_teaching());
  finish(client, 5);
  ASSERT_TRUE(client.interact("retry").has_snapshot());
  EXPECT_FALSE(is_teaching());
}

TEST_F(OvertimeChoices, AnotherModeRefusesThem) {
  mode = "classic";
  expect_refusal(at("a", "hall", ""), pb::Refusal::BAD_VALUE, "classic has no choice of site");
  expect_refusal(at("a", "", "easy"), pb::Refusal::BAD_VALUE, "no choice of difficulty");
  pb::Join lesson = playing("a");
  lesson.mutable_choices()->set_lesson(true);
  expect_refusal(lesson, pb::Refusal::BAD_VALUE, "There is no lesson in classic.");
  EXPECT_EQ(connect().join(playing("a")).joined().briefing().site(), "");
}

TEST(OvertimeFiles, TheSitesTuningLiesOverTheModesAndTheDifficultysOverThat) {
  const modes::RuleFiles files = modes::built_in_rule_files("overtime", {"building", "hard"});
  EXPECT_EQ(files.level.name, "night_watch.toml");
  std::vector<std::string> names(files.tuning.size());
  std::ranges::transform(files.tuning, names.begin(), &TextFile::name);
  EXPECT_THAT(names, testing::ElementsAre("classic.toml", "hunt.toml", "overtime.toml",
                                          "overtime_building.toml", "overtime_hard.toml"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
