// Tests Night Watch's bots, and the balance that they measure. tools/sweep runs these tests with
// the full number of seeds.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "server/modes/night_watch/rules/state.hpp"
#include "tests/support/night_game.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/seeds.hpp"
#include "tools/lab/batch/arena.hpp"
#include "tools/lab/modes/night_watch/bots/perception.hpp"
#include "tools/lab/modes/night_watch/bots/watchman.hpp"
#include "tools/lab/remote_play.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace night_watch;
using std::chrono::minutes;
using std::chrono::seconds;

const sim::Choices campaign{.campaign = true};

// How a bot has done, over some games.
struct Record {
  int games = 0;
  int won = 0;
  std::array<int, 2> judged{};  // of the crew, and of the stand-ins
  std::array<int, 2> judged_rightly{};
  struct Night {
    std::vector<Ticks> lengths;  // of those that reached 09:00
    int begun = 0;
    int lost = 0;
    int captures = 0;
    int rages = 0;
    int without_grinny = 0;  // of those that reached 09:00
    std::vector<int> least_sanity;
    std::vector<int> least_money;
  };
  int rounds = 0;
  int rounds_without_a_scare = 0;
  int repeated_scares = 0;
  std::size_t most_scares = 0;        // in a game
  Ticks longest_quiet{0};             // of a round, with neither a scare nor Grinny
  std::ptrdiff_t most_of_a_task = 0;  // in a round
  std::map<std::uint32_t, Night> nights;

  double share_won() const { return static_cast<double>(won) / games; }
  double share_right(bool stand_in) const {
    return static_cast<double>(judged_rightly[stand_in]) / judged[stand_in];
  }
};

// Watches one game: keeps the record, and fails the test if anybody is stuck or a bot is inhuman.
class Referee {
 public:
  Referee(Record& record, std::uint64_t seed) : record_(record), seed_(seed) {}

  void watch(const sim::State& state) {
    const auto& own = std::any_cast<const NightState&>(state.mode_state.value);
    const Body& body = state.players[0].body;
    if (std::abs(wrap_angle(body.yaw - std::exchange(yaw_, body.yaw))) > 8.001F / 60 &&
        state.tick > Ticks(1) && state.phase == Phase::playing && own.teleports == teleports_)
      ADD_FAILURE() << "the bot turned too fast, with seed " << seed_;
    teleports_ = own.teleports;
    if (state.tick % seconds(1) == Ticks(0)) look_for_stalls(state, own);

    mind_the_pace(state, own);
    if (night_ != own.clock.night) {
      least_sanity_ = own.sanity;
      least_money_ = own.money;
      night_ = own.clock.night;
      began_ = state.tick;
      reported_ = false;
      ++record_.nights[own.clock.night + 1].begun;
    }
    least_sanity_ = std::min(least_sanity_, own.sanity);
    least_money_ = std::min(least_money_, own.money);
    const bool over = own.stage == Stage::report || has_ended(state.phase);
    if (over && !std::exchange(reported_, true)) note_night(own, state.tick - began_);
  }

 private:
  void mind_the_pace(const sim::State& state, const NightState& own) {
    const Scares::Round& round = own.scares.round;
    if (std::exchange(hour_, own.clock.hour) < own.clock.hour) {
      ++record_.rounds;
      record_.rounds_without_a_scare += std::exchange(scared_, false) ? 0 : 1;
    }
    if (round.playing && round.since == state.tick) {
      scared_ = true;
      record_.repeated_scares += scares_.insert(*round.playing).second ? 0 : 1;
      record_.most_scares = std::max(record_.most_scares, scares_.size());
    }
    const bool quiet = own.stage == Stage::round && own.clock.elapsed > Ticks(1) &&
                       !round.playing && state.grinny.state != sim::GrinnyState::stalking &&
                       !state.grinny.seen;
    quiet_ = quiet ? quiet_ + Ticks(1) : Ticks(0);
    record_.longest_quiet = std::max(record_.longest_quiet, quiet_);
    if (!own.tasks.empty())
      record_.most_of_a_task =
          std::max(record_.most_of_a_task,
                   std::ranges::count(own.tasks, own.tasks.back().kind, &Task::kind));
  }

  void note_night(const NightState& own, Ticks length) {
    Record::Night& night = record_.nights[own.clock.night + 1];
    if (own.stage == Stage::report) night.lengths.push_back(length);
    night.lost += own.stage != Stage::report || own.standing <= 0;
    night.captures += own.ledger.captures;
    night.rages += own.ledger.rages;
    night.without_grinny += own.stage == Stage::report && !own.scares.grinny_seen;
    night.least_sanity.push_back(static_cast<int>(least_sanity_));
    night.least_money.push_back(least_money_);
    for (const Decision& decision : own.checkpoint.decisions) {
      if (decision.verdict == Verdict::none) continue;
      ++record_.judged[decision.stand_in];
      record_.judged_rightly[decision.stand_in] +=
          (decision.verdict == Verdict::admit) != decision.stand_in;
    }
  }

  void look_for_stalls(const sim::State& state, const NightState& own) {
    const bool round = own.stage == Stage::round && state.phase == Phase::playing;
    const auto mind = [&](const char* who, std::size_t index, glm::vec3 place, bool busy,
                          Ticks limit) {
      auto& [landmark, since] = headway_[{who, index}];
      const bool still = busy && glm::distance(landmark, place) < 1;
      const bool stuck = still && state.tick > since + limit;
      if (stuck) {
        ADD_FAILURE() << fmt::format("{} is stuck at {} {} {}, with seed {} on tick {}", who,
                                     place.x, place.y, place.z, seed_, state.tick.count());
      }
      if (!still || stuck) {
        landmark = place;
        since = state.tick;
      }
    };
    // The bot may stand and wait for work that is still to come.
    const bool has_work =
        own.agenda.empty() || std::ranges::any_of(own.tasks, [](const Task& task) {
          return task.status != Status::done;
        });
    mind("the bot", 0, state.players[0].body.position,
         has_work && own.screen.kind == ScreenKind::none, seconds(40));
    const sim::Grinny& grinny = state.grinny;
    mind("Grinny", 0, grinny.body.position,
         round && (grinny.state == sim::GrinnyState::stalking ||
                   grinny.state == sim::GrinnyState::retreating),
         seconds(10));
    for (std::size_t index = 0; index < own.cast.size(); ++index) {
      const Walker& body = own.cast[index].body;
      mind("one of the cast", index, body.position, round && body.walks(), seconds(10));
    }
    for (const Visitor& visitor : own.checkpoint.visitors) {
      mind("one of the crew", visitor.number, visitor.body.position, round && visitor.body.walks(),
           seconds(10));
    }
  }

  Record& record_;
  std::uint64_t seed_;
  std::optional<std::uint32_t> night_;
  Ticks began_{0};
  bool reported_ = false;
  float least_sanity_ = 0;
  int least_money_ = 0;
  std::uint32_t hour_ = last_hour;
  bool scared_ = false;  // in this round
  std::set<std::uint32_t> scares_;
  Ticks quiet_{0};
  float yaw_ = 0;
  std::uint32_t teleports_ = 0;
  std::map<std::pair<std::string_view, std::size_t>, std::pair<glm::vec3, Ticks>> headway_;
};

template <typename Value>
Value median_of(std::vector<Value> values) {
  std::ranges::sort(values);
  return values.empty() ? Value() : values[values.size() / 2];
}

void print(const std::string& bot, const Record& record) {
  fmt::print("{} won {} of {}, and was right about {} of {} crew and {} of {} stand-ins\n", bot,
             record.won, record.games, record.judged_rightly[0], record.judged[0],
             record.judged_rightly[1], record.judged[1]);
  fmt::print("  {} of {} rounds had no scare; at most {} scares in a game, and {:.0f} s of quiet\n",
             record.rounds_without_a_scare, record.rounds, record.most_scares,
             to_seconds(record.longest_quiet));
  for (const auto& [number, night] : record.nights) {
    fmt::print(
        "  night {}: {} begun, {} lost, {} captures, {} rages, {} without Grinny; medians: {:.1f} "
        "minutes, least sanity {}, least money {}\n",
        number, night.begun, night.lost, night.captures, night.rages, night.without_grinny,
        to_seconds(median_of(night.lengths)) / 60, median_of(night.least_sanity),
        median_of(night.least_money));
  }
}

Record record_of(const std::string& bot, const sim::Choices& choices, std::uint64_t seeds) {
  const lab::Arena arena({.mode = "night-watch", .bot = bot, .choices = choices});
  Record record;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Referee referee(record, seed);
    const lab::Outcome outcome =
        arena.play(seed, {}, [&](const session::Game& game) { referee.watch(game.state()); })
            .outcome;
    EXPECT_TRUE(has_ended(outcome.phase)) << bot << " timed out, with seed " << seed;
    EXPECT_EQ(outcome.script_errors, 0);
    ++record.games;
    record.won += outcome.phase == Phase::won;
  }
  print(bot, record);
  return record;
}

// A campaign is ten times as long as the first night.
std::uint64_t campaigns_to_try(std::uint64_t usual) { return (seeds_to_try(10 * usual) + 9) / 10; }

TEST(NightBots, CareWinsTheFirstNightInTenToThirtyMinutesAndNobodyIsStuck) {
  Record careful = record_of("careful", {}, seeds_to_try(10));
  EXPECT_GE(careful.share_won(), 0.8);
  const Record::Night& night = careful.nights[1];
  EXPECT_EQ(night.rages, 0);
  ASSERT_FALSE(night.lengths.empty());
  EXPECT_THAT(median_of(night.lengths),
              testing::AllOf(testing::Ge(minutes(10)), testing::Le(minutes(30))));
}

TEST(NightBots, CareJudgesVisitorsRightlyAndWinsSomeCampaignsButNotAll) {
  const Record careful = record_of("careful", campaign, campaigns_to_try(5));
  EXPECT_GE(careful.share_right(false), 0.9);
  EXPECT_GE(careful.share_right(true), 0.9);
  EXPECT_EQ(careful.rounds_without_a_scare, 0);
  EXPECT_EQ(careful.repeated_scares, 0);
  EXPECT_LT(careful.longest_quiet, minutes(4));
  EXPECT_LE(careful.most_of_a_task, 2);
  for (const auto& [number, night] : careful.nights)
    EXPECT_EQ(night.without_grinny, 0) << "night " << number;
  // By Night 3 it needs a tonic, and cannot pay for another.
  EXPECT_LT(median_of(careful.nights.at(3).least_sanity), 65);
  EXPECT_LT(median_of(careful.nights.at(3).least_money),
            shipped_night_rules().tuning.part<NightTuning>().shop.at(2).price);
  // A handful of games says little about a rate.
  if (careful.games < 50) {
    EXPECT_GT(careful.won, 0);
  } else {
    EXPECT_THAT(careful.share_won(), testing::AllOf(testing::Ge(0.4), testing::Le(0.85)));
  }
}

TEST(NightBots, CarelessnessAndRefusingEveryoneLoseTheCampaign) {
  for (const char* bot : {"careless", "refuser"})
    EXPECT_LE(record_of(bot, campaign, campaigns_to_try(3)).share_won(), 0.1) << bot;
}

TEST(NightBots, SkippingEveryRoundLosesTheFirstNight) {
  Record skipper = record_of("skipper", {}, seeds_to_try(5));
  EXPECT_EQ(skipper.won, 0);
  EXPECT_EQ(skipper.nights[1].lengths.size(), skipper.games);
}

TEST(NightBots, CareWinsANightOverTcpWithTheHashOfSim) {
  const RunningServer server;
  const lab::GameOptions game{
      .mode = "night-watch", .seed = 1, .choices = sim::Choices{.safe_room = true}};
  const lab::Summary remote =
      lab::play_remotely(game, {.server = server.address, .lockstep = true}).summary;
  const lab::Outcome local = lab::Arena(game).play(1, {}).outcome;
  EXPECT_EQ(remote.won, 1);
  EXPECT_EQ(remote.ticks, local.ticks);
  EXPECT_EQ(remote.hash, local.hash);
}

TEST(NightBots, TheLabPlaysTheNightThatItIsAskedFor) {
  const ScratchFolder folder;
  const auto sim = [&](const std::string& mode, const std::string& night) {
    return run_to_end("nightshift-lab", {"sim", "--mode", mode, "--night", night, "--max-ticks",
                                         "1", "--trace", folder.path("trace")});
  };
  EXPECT_EQ(sim("night-watch", "3").status, 0);
  EXPECT_THAT(folder.read("trace"),
              testing::HasSubstr(R"("night": 3, "clock": 18000, "stage": "office")"));
  EXPECT_THAT(sim("night-watch", "6").errors, testing::HasSubstr("from 1 to 5, or all"));
  EXPECT_THAT(sim("classic", "1").errors, testing::HasSubstr("need --mode night-watch"));
}

TEST(NightBots, ASaveCannotBeContinuedOnAnotherNight) {
  const RunningServer server;
  const auto run = run_to_end(
      "nightshift-lab", {"bot", "--connect", to_string(server.address), "--mode", "night-watch",
                         "--profile", "Sam", "--continue", "--night", "3"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.errors, testing::HasSubstr("excludes"));
}

TEST(NightBots, NoticeGrinnyOnlyInTheBeamAndAMomentLate) {
  const auto setup = session::load_setup("night-watch", {});
  const lab::FloorPlan plan(
      {.mode = "night-watch", .level = setup->rules.level, .player = setup->rules.tuning.player});
  const lab::patrol::Map& map = lab::patrol::map_in(plan);
  const std::size_t room = map.room_named("Staff passage").value();
  const glm::vec3 middle = (map.rooms[room].low + map.rooms[room].high) / 2.0F;
  const auto noticed_on = [&](float yaw, bool beam) -> std::optional<Ticks> {
    const Entity self{.position = {middle.x, 0, middle.z}, .yaw = yaw, .beam = beam};
    View view{.entities = {{.kind = "grinny",
                            .state = "dormant",
                            .position = self.position - glm::vec3(7, 0, 0)}}};
    lab::patrol::Perception perception(Random{1});
    for (; view.tick < seconds(1); ++view.tick) {
      if (perception.observe({plan, map, view, self, room, Ticks(15)}, {})) return view.tick;
    }
    return std::nullopt;
  };
  EXPECT_EQ(noticed_on(pi / 2, true), Ticks(15));
  EXPECT_EQ(noticed_on(pi / 2, false), std::nullopt);
  EXPECT_EQ(noticed_on(-pi / 2, true), std::nullopt);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
