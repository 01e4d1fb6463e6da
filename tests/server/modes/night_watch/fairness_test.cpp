// Tests, over many seeds of the shipped campaign, that every stand-in can be exposed, and only by
// its evidence.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "server/modes/night_watch/rules/tasks.hpp"
#include "tests/server/modes/night_watch/guard.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace night_watch;
using namespace std::chrono_literals;

struct ServerStats {
  double visitors = 0;
  double stand_ins = 0;
  double papers = 0;
  double memory = 0;
  double uv = 0;
  double manner = 0;

  void add(bool stand_in, Findings found) {
    ++visitors;
    stand_ins += stand_in ? 1 : 0;
    papers += found.papers ? 1 : 0;
    memory += found.memory ? 1 : 0;
    uv += found.uv ? 1 : 0;
    manner += found.manner ? 1 : 0;
  }

  void print(const std::string& title) const {
    fmt::print(
        "{}: {} visitors, {:.1f}% stand-ins; papers {:.0f}%, memory {:.0f}%, UV {:.0f}%, manner "
        "{:.0f}%\n",
        title, visitors, 100 * stand_ins / visitors, 100 * papers / stand_ins,
        100 * memory / stand_ins, 100 * uv / stand_ins, 100 * manner / stand_ins);
  }
};

struct Habits {
  const char* name = "";
  bool chats = true;
  bool loses_lamp = false;
  std::string_view on_evidence = interaction_kind::lock_down;

  friend std::ostream& operator<<(std::ostream& out, const Habits& habits) {
    return out << habits.name;
  }
};

// Calls `note` for each visitor of a campaign, with their inspection open.
void work_campaign(std::uint64_t seed, const Habits& habits,
                   const std::function<void(Guard&, Findings)>& note) {
  Guard guard(shipped_night_rules(), seed);
  for (std::size_t night = 1; night <= night_count; ++night) {
    if (night > 1) guard.adjust("night " + std::to_string(night));
    if (habits.loses_lamp) guard.own().items.clear();
    guard.work_night([&] {
      const Findings found = guard.examine();
      EXPECT_EQ(found.any(), guard.visitor().secret.stand_in)
          << "seed " << seed << ", night " << night << ", " << guard.visitor().name;
      note(guard, found);
      for (int chat = 0; habits.chats && chat < 2; ++chat) guard.ask(interaction_kind::chat);
      return found.any() ? habits.on_evidence : interaction_kind::admit;
    });
    ASSERT_EQ(guard.own().stage, Stage::report);
  }
}

class Fairness : public testing::TestWithParam<Habits> {};

TEST_P(Fairness, EveryStandInIsExposedAndNoHonestVisitorIs) {
  const Habits& habits = GetParam();
  std::array<ServerStats, night_count> nights;
  ServerStats all;
  for (std::uint64_t seed = 0; seed < seeds_to_try(60); ++seed) {
    work_campaign(seed, habits, [&](Guard& guard, Findings found) {
      nights.at(guard.own().clock.night).add(guard.visitor().secret.stand_in, found);
      all.add(guard.visitor().secret.stand_in, found);
    });
  }
  for (std::size_t night = 0; night < night_count; ++night)
    nights.at(night).print(fmt::format("Night {}", night + 1));
  all.print("All");
  for (std::size_t night = 0; night < night_count; ++night)
    EXPECT_EQ(nights.at(night).manner > 0, night >= 2) << "night " << night + 1;
  // One who knowingly lets them in meets them again on their way out.
  if (habits.on_evidence == interaction_kind::admit) return;
  for (const ServerStats& night : nights) {
    EXPECT_GE(night.stand_ins / night.visitors, 0.25);
    EXPECT_LE(night.stand_ins / night.visitors, 0.40);
  }
  if (habits.loses_lamp) return;
  for (const double exposed : {all.papers, all.memory, all.uv}) {
    EXPECT_LE(exposed / all.stand_ins, 0.70);
    EXPECT_GE(exposed / all.stand_ins, 0.20);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Guards, Fairness,
    testing::Values(Habits{"careful"}, Habits{.name = "silent", .chats = false},
                    Habits{.name = "lampless", .loses_lamp = true},
                    Habits{.name = "merciful", .on_evidence = interaction_kind::refuse},
                    Habits{.name = "lax", .on_evidence = interaction_kind::admit}),
    [](const auto& test) { return std::string(test.param.name); });

TEST(Standing, IsLostByRefusingEveryoneOnAnyNightEvenWithEveryTaskDone) {
  for (std::uint32_t night = 1; night <= night_count; ++night) {
    Guard guard(shipped_night_rules(), night, {.night = night, .sandbox = true});
    guard.work_night([] { return interaction_kind::refuse; });
    const NightTuning& tuning = guard.rules.tuning.part<NightTuning>();
    const auto tasks = std::ranges::count_if(tuning.nights[night - 1].schedule, sets_a_task);
    EXPECT_LE(guard.own().standing + tasks * tuning.standing.done, 0) << "night " << night;
  }
}

// Two games that differ only in a secret, played alike from the bell to the stroke of nine.
void expect_no_difference(std::uint64_t seed, const char* operation, std::string_view verdict) {
  SCOPED_TRACE(fmt::format("seed {}, {}, {}", seed, operation, verdict));
  static const sim::Rules rules = night_rules(R"(
    [watch.checkpoint]
    mischief_gap_min = 3000
    mischief_gap_max = 3000
    [watch.night_1]
    replacements = true
    schedule = [{ at = "06:00:10", do = "visitor", as = "crew" }])");
  Guard honest(rules, seed);
  honest.adjust(operation);
  Guard other = honest;
  other.visitor().secret.stand_in = true;
  const auto both = [&](const std::function<void(Guard&)>& play) {
    play(honest);
    play(other);
    EXPECT_TRUE(honest.view() == other.view());
    EXPECT_TRUE(honest.view(std::nullopt) == other.view(std::nullopt));
  };
  const auto pass = [&](int seconds) {
    for (; seconds > 0; seconds -= 5) both([](Guard& guard) { guard.run(5s); });
  };
  both(&Guard::attend);
  for (const std::string_view kind :
       {interaction_kind::chat, interaction_kind::lamp, interaction_kind::chat, verdict})
    both([&](Guard& guard) { guard.ask(kind); });
  pass(170);
  both([](Guard& guard) { guard.adjust("start hand_over"); });
  both([](Guard& guard) { guard.adjust("go computer"); });
  both([](Guard& guard) { guard.use(); });
  both([](Guard& guard) { guard.ask(interaction_kind::page, "crew_list"); });
  both([](Guard& guard) { guard.adjust("go office_door"); });
  pass(260);
  both([](Guard& guard) { guard.adjust("start hand_over"); });
  EXPECT_TRUE(honest.events == other.events);
  honest.adjust("hour 9");
  other.adjust("hour 9");
  EXPECT_FALSE(honest.view() == other.view());
}

// Only a lockdown tells.
TEST(Secrecy, FlippingTheSecretChangesNothingThatIsSentUntilTheReport) {
  for (std::uint64_t seed = 0; seed < std::min<std::uint64_t>(seeds_to_try(1), 50); ++seed) {
    for (const char* operation : {"visitor crew", "exit crew"}) {
      for (const std::string_view verdict :
           {interaction_kind::admit, interaction_kind::refuse, interaction_kind::close})
        expect_no_difference(seed, operation, verdict);
    }
  }
}

// Running moments of something measured on one kind of visitor.
struct Sample {
  double count = 0;
  double sum = 0;
  double squares = 0;

  void add(double value) {
    ++count;
    sum += value;
    squares += value * value;
  }
  double mean() const { return sum / count; }
  double variance_of_mean() const { return (squares / count - mean() * mean()) / count; }
};

// Those that the story names, and the lessons of the first night, are the same in every game.
TEST(Secrecy, NothingButTheEvidenceTellsStandInsFromCrewOnAverage) {
  std::map<std::string, std::array<Sample, 2>> samples;
  for (std::uint64_t seed = 0; seed < seeds_to_try(40); ++seed) {
    work_campaign(seed, {}, [&](Guard& guard, Findings found) {
      const Visitor& visitor = guard.visitor();
      if (guard.own().clock.night == 0 || found.papers || visitor.name.starts_with("Walt")) return;
      const auto add = [&](const std::string& what, auto value) {
        // Memory is sooner at hand for those who are leaving, so they are measured apart.
        samples[(visitor.leaving ? "leaving: " : "arriving: ") + what]
            .at(visitor.secret.stand_in ? 1 : 0)
            .add(static_cast<double>(value));
      };
      const Face face = unpack_face(visitor.look);
      add("odd id", visitor.number % 2);
      add("skin", static_cast<int>(face.skin));
      add("feminine", face.feminine);
      const Line reply = guard.panel(panel_kind::transcript).lines.back();
      // A written question gets a longer reply from anyone, and those run out as the nights pass.
      const bool written = reply.text.find(". ") != std::string::npos;
      if (reply.value < 0)
        add(written ? "length of a long reply" : "length of a short reply", reply.text.size());
      if (!found.uv)
        add("clean places", std::ranges::count(unpack_traces(visitor.traces), Trace::none));
    });
  }
  for (const auto& [what, kinds] : samples) {
    const double error = std::sqrt(kinds[0].variance_of_mean() + kinds[1].variance_of_mean());
    // With many seeds, a difference of a tenth of one visitor's spread could be detected, but not
    // used.
    const double spread = std::sqrt(kinds[0].variance_of_mean() * kinds[0].count);
    EXPECT_NEAR(kinds[0].mean(), kinds[1].mean(), std::max(4 * error, spread / 10)) << what;
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
