// Tests the shipped crew, and the errors for mistakes in a crew file or a schedule.
#include <gmock/gmock.h>

#include "tests/support/error_message.hpp"
#include "tests/support/night_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace night_watch;
using testing::HasSubstr;

int features_apart(const Face& one, const Face& other) {
  int count = 0;
  for (std::uint32_t bits = packed(one) ^ packed(other); bits != 0; bits >>= 3U)
    count += (bits & 7U) != 0 ? 1 : 0;
  return count;
}

TEST(Crew, AreManyAndUnalikeAndEachHasThingsToTell) {
  const NightTuning& tuning = shipped_night_rules().tuning.part<NightTuning>();
  const std::vector<Person>& crew = tuning.checkpoint.crew;
  EXPECT_GE(crew.size(), 16);
  for (const Person& person : crew) {
    SCOPED_TRACE(person.name);
    for (const Person& other : crew) {
      if (&other == &person) continue;
      EXPECT_GE(features_apart(person.face, other.face), 4) << other.name;
      EXPECT_NE(person.number, other.number);
    }
    if (person.attendance == Attendance::never_listed) continue;
    EXPECT_GE(person.facts.size(), 4);
    EXPECT_GE(person.expires, tuning.nights.back().date);
    EXPECT_NE(person.missed, "");
  }
}

std::string error_in(const std::string& tuning) {
  return error_from([&] { night_rules(tuning); });
}

std::string person(const std::string& more) {
  return R"([[watch.crew]]
name = "Ida Marsh"
number = "4417"
department = "Paint"
face = { hair = "bun" }
greeting = "Hello."
enough = "Enough."
complaint = "Really!"
plea = "No."
)" + more +
         "\n";
}

TEST(CrewFile, AMistakeIsNamedWithItsLine) {
  const std::string date = "expires = '2000-03-31'\n";
  EXPECT_THAT(error_in(person("")), HasSubstr("expires"));
  EXPECT_THAT(error_in(person("expires = '2000-02-30'")),
              testing::AllOf(HasSubstr("test.toml:10"), HasSubstr("a date is like")));
  EXPECT_THAT(error_in(person(date) + person(date)), HasSubstr("two of the crew have this name"));
  const auto fact = [&](const std::string& keys) {
    return error_in(person(date + "fact = [{ topic = 'your bird', " + keys + " }]"));
  };
  EXPECT_THAT(fact("tells = 'A bird.', it = ['wren', 'crow']"), HasSubstr("needs {it}"));
  EXPECT_THAT(fact("tells = 'A {it}.', it = ['wren']"), HasSubstr("takes 2 to 12"));
  EXPECT_THAT(fact("tells = 'A {it}, in a Crowd.', it = ['wren', 'crow']"),
              HasSubstr("\"crow\" would pass for a right answer"));
}

TEST(CrewFile, AScheduleCanAskOnlyForWhatThereIs) {
  const auto line = [](const std::string& keys) {
    return error_in("[watch.night_1]\nschedule = [{ " + keys + " }]");
  };
  EXPECT_THAT(line("at = '06:01', do = 'visitor', who = 'Ida Marsch'"), HasSubstr("Ida Marsh"));
  EXPECT_THAT(line("at = '06:01', do = 'excuse'"), HasSubstr("on the hour"));
  EXPECT_THAT(error_in("[watch.night_1]\nunquestioned = ['Pant']"), HasSubstr("Paint"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
