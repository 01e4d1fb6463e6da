// Tests the booth from bell to report: queueing, patience, the verdicts and their consequences.
#include <gmock/gmock.h>

#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"
#include "tests/server/modes/night_watch/guard.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace night_watch;
using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

const sim::Rules& three_visitors() {
  static const sim::Rules rules = night_rules(R"(
    [watch.night_1]
    replacements = true
    schedule = [
      { at = "06:00:05", do = "visitor", as = "crew" },
      { at = "06:00:07", do = "visitor", as = "crew" },
      { at = "06:00:09", do = "visitor", as = "crew" },
      { at = "07:04", do = "exit", as = "crew" },
    ])");
  return rules;
}

const CheckpointTuning& numbers() {
  return quiet_night_rules().tuning.part<NightTuning>().checkpoint;
}

bool await_visitor(Guard& guard) {
  return guard.run_until([&] { return visitor_at_window(guard.own()) != nullptr; });
}

TEST(Booth, VisitorsRingQueueAndAreServedInTurn) {
  Guard guard(three_visitors());
  guard.adjust("start round");
  guard.run(30s);
  EXPECT_EQ(guard.told({event_kind::bell}).size(), 3);
  EXPECT_EQ(find_kind(guard.view().objectives, objective_kind::visitor)->label, "See 3 visitors");
  const std::vector<Visitor> line = guard.post().visitors;
  EXPECT_EQ(line[0].body.position, guard.building().window.at);
  EXPECT_EQ(line[1].body.position, guard.building().queue[0].at);
  EXPECT_EQ(line[2].body.position, guard.building().queue[1].at);
  for (const Visitor& next : line) {
    ASSERT_TRUE(await_visitor(guard));
    guard.attend();
    EXPECT_EQ(guard.panel(panel_kind::papers).subject, visitor_entity(next));
    guard.ask(interaction_kind::admit);
    EXPECT_EQ(guard.view().screen, "");
  }
  EXPECT_EQ(guard.view().objectives.front().kind, objective_kind::return_to_office);
}

TEST(Booth, TheAdmittedGoToWorkCanBeSpokenToAndComeBackToSignOut) {
  Guard guard(three_visitors());
  guard.adjust("start round");
  ASSERT_TRUE(await_visitor(guard));
  guard.attend();
  const std::string name = guard.visitor().name;
  guard.ask(interaction_kind::admit);
  ASSERT_TRUE(guard.run_until([&] { return !guard.post().visitors[0].body.walks(); }));
  const glm::vec3 station = guard.post().visitors[0].body.position;
  EXPECT_THAT(guard.building().stations, Contains(Field(&Site::at, station)));
  guard.stand_by(station);
  guard.use();
  EXPECT_EQ(guard.view().screen, screen_kind::conversation);
  EXPECT_EQ(guard.panel(panel_kind::transcript).title, name);

  guard.adjust("start hand_over");
  guard.adjust("go booth");
  EXPECT_EQ(guard.view().self->prompt, "Call the next visitor");
  guard.use();
  ASSERT_TRUE(await_visitor(guard));
  EXPECT_LT(guard.own().clock.elapsed, 25s);
  guard.attend();
  EXPECT_EQ(guard.panel(panel_kind::papers).title, "LEAVING");
  guard.ask(interaction_kind::admit);
  EXPECT_TRUE(guard.run_until([&] { return guard.post().visitors.empty(); }));
  EXPECT_EQ(acquaintance(guard.own(), name).presence, Presence::left);
}

TEST(Booth, OneWhoIsKeptWaitingFretsAndThenLeaves) {
  Guard guard;
  guard.adjust("visitor crew");
  guard.adjust("go booth");
  const int standing = guard.own().standing;
  guard.run(numbers().patience - 1s);
  EXPECT_EQ(find_kind(guard.view().entities, entity_kind::crew)->state, entity_state::impatient);
  EXPECT_EQ(guard.own().standing, standing);
  guard.run(20s);
  EXPECT_TRUE(guard.post().visitors.empty());
  EXPECT_EQ(guard.own().standing, standing - numbers().missed);
}

TEST(Booth, WithNoPowerNobodyPassesAndNobodyLeaves) {
  Guard guard;
  guard.adjust("fire power_cut");
  guard.summon("visitor crew");
  EXPECT_FALSE(guard.offers(interaction_kind::admit));
  guard.ask(interaction_kind::admit);
  guard.ask(interaction_kind::close);
  guard.run(numbers().patience + 5s);
  guard.own().power = true;
  guard.attend();
  EXPECT_TRUE(guard.offers(interaction_kind::admit));
}

TEST(Booth, EndingTheRoundCostsForEachVisitorWaitingOrDue) {
  Guard guard(three_visitors());
  guard.adjust("go office_door");
  guard.run(6s);
  guard.use();
  const int standing = guard.own().standing;
  EXPECT_THAT(guard.panel(panel_kind::notice).lines,
              Contains(Field(&Line::text, "Visitors still to see: 3")));
  guard.ask(interaction_kind::confirm);
  EXPECT_EQ(guard.own().standing, standing - 3 * numbers().missed);
  EXPECT_TRUE(guard.post().visitors.empty());
}

TEST(Booth, ARageSendsEveryoneAway) {
  Guard guard;
  guard.summon("visitor crew");
  guard.adjust("start rage");
  guard.run(Ticks(2));
  EXPECT_EQ(guard.view().screen, "");
  EXPECT_EQ(guard.post().missed, 1);
}

TEST(Booth, AnIdlePlayerIsNotKeptWaitingLongerThanTheLull) {
  const sim::Rules rules = night_rules(R"(
    [watch.night_1]
    lull = 10
    schedule = [{ at = "06:05", do = "visitor" }, { at = "06:07", do = "visitor" }])");
  Guard guard(rules);
  guard.adjust("start round");
  guard.run(60s);
  EXPECT_EQ(guard.post().visitors.size(), 1);  // and while that one waits, the next is not hurried
}

TEST(Booth, EveryStationCanBeWalkedToAndBackFromAndTheWaitIsShort) {
  const std::size_t stations = Guard().building().stations.size();
  for (std::uint32_t station = 0; station < stations; ++station) {
    SCOPED_TRACE(station);
    Guard guard(three_visitors());
    guard.own().agenda.clear();
    guard.summon("visitor crew");
    guard.ask(interaction_kind::admit);
    const Site& site = guard.building().stations[station];
    EXPECT_LT(guard.building().walk(guard.building().window.at, site.at), 150);
    guard.post().visitors[0].post = station;
    guard.adjust("start hand_over");
    guard.attend();
    ASSERT_TRUE(await_visitor(guard));
    EXPECT_LT(guard.own().clock.elapsed, 25s);
  }
}

TEST(Verdicts, TheLastNightHasThreeLockdowns) {
  Guard guard(shipped_night_rules(), 0, {.night = 5, .sandbox = true});
  guard.own().agenda.clear();
  for (int used = 0; used < 3; ++used) {
    guard.summon("visitor papers");
    ASSERT_TRUE(guard.offers(interaction_kind::lock_down));
    guard.ask(interaction_kind::lock_down);
    guard.run(numbers().lockdown_time);
  }
  guard.summon("visitor papers");
  EXPECT_FALSE(guard.offers(interaction_kind::lock_down));
  EXPECT_TRUE(guard.offers(interaction_kind::refuse));
}

TEST(Verdicts, AreSettledAndExplainedAtNine) {
  Guard guard;
  const int standing = guard.own().standing;
  const auto judge = [&](const char* operation, std::string_view verdict) {
    guard.summon(operation);
    guard.ask(verdict);
    guard.run(15s);
  };
  judge("visitor crew", interaction_kind::refuse);
  judge("visitor uv", interaction_kind::lock_down);
  judge("visitor crew", interaction_kind::admit);
  EXPECT_EQ(guard.own().standing, standing);
  guard.adjust("hour 9");
  EXPECT_EQ(guard.own().standing, standing - 12 + 2 + 1);
  EXPECT_EQ(guard.own().ledger.pay, guard.rules.tuning.part<NightTuning>().pay.wage - 5 + 2);
  EXPECT_THAT(guard.panel(panel_kind::notice).lines,
              testing::IsSupersetOf({Field(&Line::text, "Refused. Crew (-12)"),
                                     Field(&Line::text, "Locked down. Stand-in: seam (+2)"),
                                     Field(&Line::text, "Admitted. Crew (+1)")}));
}

TEST(Lockdown, TheShutterRisesOnWhatTheVisitorIsAndThenOnNothing) {
  for (const bool stand_in : {false, true}) {
    Guard guard;
    guard.summon(stand_in ? "visitor papers" : "visitor crew");
    const EntityId visitor = guard.panel(panel_kind::papers).subject;
    const auto pose = [&] {
      const View view = guard.view();
      const Entity* entity = find_entity(view, visitor);
      return entity == nullptr ? "gone" : entity->pose;
    };
    guard.ask(interaction_kind::lock_down);
    EXPECT_NE(find_kind(guard.view().entities, entity_kind::shutter), nullptr);
    EXPECT_EQ(pose(), "pleading");
    guard.run(numbers().lockdown_time / 2);
    EXPECT_EQ(pose(), stand_in ? "unravelling" : "pleading");
    EXPECT_EQ(guard.own().sanity < 100, !stand_in);
    guard.run(numbers().lockdown_time / 2 - Ticks(10));
    EXPECT_EQ(pose(), "gone");
  }
}

TEST(Lockdown, OneOfTheCrewIsMissedByTheNextVisitor) {
  Guard guard;
  guard.summon("visitor crew");
  const std::string name = guard.visitor().name;
  guard.ask(interaction_kind::lock_down);
  guard.run(15s);
  guard.summon("visitor crew");
  EXPECT_THAT(guard.panel(panel_kind::transcript).lines.back().text, testing::HasSubstr(name));
}

TEST(Verdicts, AVisitorHasALastWordAtTheWindow) {
  for (const auto& [verdict, pose] :
       {std::pair(interaction_kind::admit, "thanking"), {interaction_kind::refuse, "glaring"}}) {
    Guard guard;
    guard.summon("visitor crew");
    guard.events.clear();
    guard.ask(verdict);
    guard.run(1s);
    const View view = guard.view();
    EXPECT_EQ(find_kind(view.entities, entity_kind::crew)->pose, pose);
    EXPECT_THAT(verdict == interaction_kind::admit ? numbers().thanks : numbers().protests,
                testing::Contains(find_kind(guard.events, event_kind::spoke)->text));
  }
}

TEST(Verdicts, ARefusedStandInComesBackInAnotherFaceAndOneLockedDownDoesNot) {
  for (const std::string_view verdict : {interaction_kind::refuse, interaction_kind::lock_down}) {
    Guard guard(three_visitors());
    guard.own().agenda.clear();
    guard.summon("visitor papers");
    const std::uint32_t face = guard.visitor().look;
    guard.ask(verdict);
    guard.adjust("start hand_over");
    guard.adjust("start round");
    ASSERT_EQ(await_visitor(guard), verdict == interaction_kind::refuse);
    if (verdict != interaction_kind::refuse) continue;
    EXPECT_TRUE(guard.visitor().secret.stand_in);
    EXPECT_NE(guard.visitor().look, face);
  }
}

TEST(Verdicts, CrewWhoAreLockedDownOrReplacedAreMissedTheNextNight) {
  for (const char* operation : {"visitor crew", "exit memory"}) {
    Guard guard;
    guard.summon(operation);
    const std::string name = guard.visitor().name;
    guard.ask(interaction_kind::lock_down);
    guard.adjust("hour 9");
    EXPECT_TRUE(guard.own().mail.empty());
    guard.adjust("night 2");
    EXPECT_THAT(guard.own().mail, Contains(Field(&Letter::subject, "Absent: " + name)));
    EXPECT_EQ(acquaintance(guard.own(), name).presence, Presence::unlisted);
  }
}

TEST(Verdicts, AnAdmittedStandInDoesHarmOfEveryKindAndHonestCrewDoNone) {
  std::set<std::string> harms;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    Guard guard(quiet_night_rules(), seed);
    const bool honest = seed == 0;
    guard.summon(honest ? "visitor crew" : "visitor papers");
    guard.ask(interaction_kind::admit);
    guard.run(60s);
    guard.run_until([&] { return guard.post().sabotages > 0; });
    EXPECT_EQ(guard.post().sabotages, honest ? 0 : 1);
    const NightState& own = guard.own();
    if (!own.power) harms.insert("generator");
    if (std::ranges::count(own.cast, 1, &Member::neglect) > 0) harms.insert("heart");
    if (own.doors.ajar.any()) harms.insert("doors");
    if (own.hunt.encounter == Encounter::ambush) harms.insert("ambush");
  }
  EXPECT_THAT(harms, ElementsAre("ambush", "doors", "generator", "heart"));
}

TEST(Evidence, EachKindOfVisitorShowsWhatItShouldAndNoMore) {
  for (std::uint64_t seed = 0; seed < seeds_to_try(20); ++seed) {
    for (const std::string operation :
         {"visitor crew", "visitor excused", "visitor papers", "visitor memory", "visitor uv",
          "exit crew", "exit memory"}) {
      SCOPED_TRACE(operation + ", seed " + std::to_string(seed));
      Guard guard(quiet_night_rules(), seed);
      guard.summon(operation);
      const Findings found = guard.examine();
      EXPECT_EQ(found.papers, operation.ends_with("papers"));
      EXPECT_EQ(found.memory, operation.ends_with("memory"));
      EXPECT_EQ(found.uv, operation.ends_with("uv"));
      if (!operation.ends_with("excused")) continue;
      guard.own().mail.clear();
      EXPECT_TRUE(guard.examine().papers);
    }
  }
}

TEST(Evidence, TracesAreSentOnlyUnderTheLamp) {
  Guard guard;
  guard.summon("visitor uv");
  const auto traces = [&](std::optional<sim::Seat> viewer) {
    return find_kind(guard.view(viewer).entities, entity_kind::crew)->traces;
  };
  EXPECT_EQ(traces(Guard::seat) | traces(std::nullopt), 0);
  guard.ask(interaction_kind::lamp);
  EXPECT_NE(traces(Guard::seat), 0);
  guard.ask(interaction_kind::close);
  EXPECT_EQ(traces(Guard::seat), 0);
}

TEST(Evidence, OnlyACandidSpectatorIsTold) {
  for (const bool candid : {false, true}) {
    Guard guard(quiet_night_rules(), 0, {.sandbox = true, .candid = candid});
    guard.summon("visitor uv");
    const auto is_told = [&](std::optional<sim::Seat> viewer) {
      return find_kind(guard.view(viewer).panels, panel_kind::crew_list)->lines.back().text ==
             "This is a stand-in.";
    };
    EXPECT_EQ(is_told(std::nullopt), candid);
    EXPECT_FALSE(is_told(Guard::seat));
  }
}

TEST(CrewList, IsOnTheComputerWithoutThoseOnLeave) {
  Guard guard;
  guard.adjust("go computer");
  guard.use();
  guard.ask(interaction_kind::page, std::string(panel_kind::crew_list));
  const std::vector<Line> lines = guard.panel(panel_kind::crew_list).lines;
  EXPECT_EQ(std::ranges::count(lines, line_kind::person, &Line::kind),
            std::ranges::count(numbers().crew, Attendance::by_lot, &Person::attendance) -
                numbers().off_duty);
  EXPECT_THAT(lines.back().text, HasSubstr(" | Due"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
