// Tests talking with the crew: what they tell, remember, and will not put up with.
#include <gmock/gmock.h>

#include "tests/server/modes/night_watch/guard.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace night_watch;
using testing::Contains;
using testing::HasSubstr;

// Ida is the whole crew, so it is she who comes each night.
const sim::Rules& only_ida() {
  static const sim::Rules rules = night_rules(R"(
    [watch.night_1]
    schedule = []
    [watch.night_3]
    unquestioned = ["Paint"]
    [watch.words]
    questions = ["What was {topic}?"]
    [[watch.crew]]
    name = "Ida Marsh"
    number = "4417"
    department = "Paint"
    expires = "2000-03-31"
    face = { hair = "bun" }
    greeting = "Hello."
    enough = "Enough."
    complaint = "Really!"
    plea = "No."
    fact = [
      {topic="your bird", tells="My {it}.", it=["wren", "crow"], ask="Which bird?", adds="Hush."},
      { topic = "your bus", tells = "I take the {it}.", it = ["14", "62"] },
      { topic = "your town", tells = "I left {it}.", it = ["Perth", "Leeds"] },
    ])");
  return rules;
}

std::vector<std::string> questions(const Guard& guard) {
  std::vector<std::string> labels;
  for (const Interaction& offer : guard.view().interactions) {
    if (offer.kind == interaction_kind::ask) labels.push_back(offer.label);
  }
  return labels;
}

std::string last_words(const Guard& guard) {
  return guard.panel(panel_kind::transcript).lines.back().text;
}

// Hears all that one meeting has to tell, and meets Ida's face again on a later night.
Guard met_before(const char* first, const char* night, const char* second) {
  Guard guard(only_ida());
  guard.summon(first);
  guard.ask(interaction_kind::chat);
  guard.ask(interaction_kind::chat);
  guard.ask(interaction_kind::refuse);
  guard.adjust(night);
  guard.summon(second);
  return guard;
}

TEST(Talk, TwoFactsAreToldInAMeetingAndNeitherCanBeAskedUntilTheNext) {
  Guard guard(only_ida());
  guard.summon("visitor crew");
  EXPECT_EQ(last_words(guard), "Hello.");
  for (const char* words : {"My ", "I take the ", "Enough."}) {
    guard.ask(interaction_kind::chat);
    EXPECT_THAT(last_words(guard), HasSubstr(words));
  }
  EXPECT_THAT(questions(guard), testing::ElementsAre("Which department are you with?"));
  EXPECT_EQ(guard.told({event_kind::spoke}).size(), 4);
}

TEST(Talk, TheTranscriptIsThereOnReopening) {
  Guard guard(only_ida());
  guard.summon("visitor crew");
  guard.ask(interaction_kind::chat);
  const Panel before = guard.panel(panel_kind::transcript);
  guard.ask(interaction_kind::close);
  guard.attend();
  EXPECT_EQ(guard.panel(panel_kind::transcript), before);
}

TEST(Talk, CrewRememberOverNightsAndAStandInKnowsOnlyTheFile) {
  EXPECT_FALSE(met_before("visitor crew", "night 2", "visitor crew").examine().memory);
  EXPECT_TRUE(met_before("visitor crew", "night 2", "visitor memory").examine().memory);

  Guard guard(only_ida());
  guard.summon("visitor papers");
  guard.ask(interaction_kind::ask, "file");
  EXPECT_EQ(last_words(guard), "Paint.");
}

TEST(Talk, AStandInsReplyDiffersFromTheTruthInTheDetailAlone) {
  Guard honest = met_before("visitor crew", "night 2", "visitor crew");
  Guard other = honest;
  other.visitor().secret.stand_in = true;
  for (const std::string rest : {". Hush.", "."}) {
    honest.ask(interaction_kind::ask, "1");
    other.ask(interaction_kind::ask, "1");
    EXPECT_THAT((std::array{last_words(honest), last_words(other)}),
                testing::UnorderedElementsAre("Wren" + rest, "Crow" + rest));
  }
}

TEST(Talk, AStandInsSmallTalkSpoilsNoLaterCheck) {
  EXPECT_FALSE(met_before("visitor papers", "night 2", "visitor crew").examine().memory);
}

TEST(Talk, QuestionsAreMadeUpWhereTheTableHasNoneOrIsUsedUp) {
  Guard guard = met_before("visitor crew", "night 2", "visitor crew");
  EXPECT_THAT(questions(guard), testing::ElementsAre("Which bird?", "What was your bus?"));
  guard.ask(interaction_kind::ask, "1");
  EXPECT_THAT(questions(guard), Contains("What was your bird?"));
}

TEST(Talk, TheThirdAskingEarnsOneComplaint) {
  Guard guard = met_before("visitor crew", "night 2", "visitor crew");
  const int standing = guard.own().standing;
  guard.ask(interaction_kind::ask, "1");
  guard.ask(interaction_kind::ask, "1");
  guard.ask(interaction_kind::ask, "2");
  EXPECT_EQ(guard.own().standing, standing);
  for (int again = 0; again < 40; ++again) guard.ask(interaction_kind::ask, "1");
  EXPECT_EQ(last_words(guard), "Really!");
  EXPECT_EQ(guard.told({event_kind::complained}).size(), 1);
  EXPECT_EQ(guard.own().standing,
            standing - guard.rules.tuning.part<NightTuning>().checkpoint.complaint);

  // The transcript is bounded, but what was told stays in it.
  const std::vector<Line> lines = guard.panel(panel_kind::transcript).lines;
  EXPECT_LT(lines.size(), 40);
  EXPECT_THAT(lines, Contains(testing::Field(&Line::text, HasSubstr("My "))));
}

TEST(Talk, ADepartmentThatWorksToRuleDeclinesSoItsStandInsShowOtherwise) {
  Guard guard = met_before("visitor crew", "night 3", "visitor memory");
  const Findings found = guard.examine();
  EXPECT_THAT(last_words(guard), HasSubstr("working to rule"));
  EXPECT_TRUE(found.papers || found.uv);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
