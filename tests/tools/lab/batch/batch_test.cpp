// Tests the parts of a batch: its threads, its statistics, and the data for its report.
#include <gmock/gmock.h>
#include <sched.h>

#include <atomic>
#include <cmath>
#include <condition_variable>
#include <latch>
#include <thread>

#include "server/modes/overtime/rules/state.hpp"
#include "server/sim/state_hash.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/lab/batch/arena.hpp"
#include "tools/lab/batch/commentary.hpp"
#include "tools/lab/batch/comparison.hpp"
#include "tools/lab/batch/workers.hpp"
#include "tools/lab/report/batch_stats.hpp"
#include "tools/lab/report/notable_games.hpp"
#include "tools/lab/report/shell_commands.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

TEST(Workers, DeliverInOrderAndRunOnlySoFarAheadOfASlowJob) {
  constexpr std::size_t threads = 3;
  constexpr std::size_t lead = threads * lab::max_lead_per_thread;
  std::latch others_have_run(lead - 1);
  std::atomic<std::size_t> delivered = 0;
  lab::run_in_order(3 * lead, threads,
                    [&](std::size_t number, const std::stop_token&) -> lab::Delivery {
                      EXPECT_LT(number, delivered + lead);
                      if (number == 0) {
                        others_have_run.wait();
                      } else if (number < lead) {
                        others_have_run.count_down();
                      }
                      return [&, number] { EXPECT_EQ(number, delivered++); };
                    });
  EXPECT_EQ(delivered, 3 * lead);
}

TEST(Workers, ThrowTheLowestNumberedFailureAndStopTheOthers) {
  std::latch later_jobs_began(2);
  std::vector<std::size_t> delivered;
  const lab::Job job = [&](std::size_t number, const std::stop_token& stop) -> lab::Delivery {
    if (number == 2) later_jobs_began.wait();
    if (number == 3 || number == 4) later_jobs_began.count_down();
    if (number == 2 || number == 3) throw std::runtime_error(std::to_string(number));
    if (number == 4) {
      std::mutex mutex;
      std::unique_lock lock(mutex);
      std::condition_variable_any().wait(lock, stop, [] { return false; });
    }
    return [&, number] { delivered.push_back(number); };
  };
  EXPECT_THAT([&] { lab::run_in_order(1'000'000, 3, job); },
              testing::ThrowsMessage<std::runtime_error>("2"));
  EXPECT_THAT(delivered, ElementsAre(0, 1));
}

TEST(Workers, CountOnlyTheCoresThatTheyMayUse) {
  std::jthread([] {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
    EXPECT_EQ(lab::usable_cores(), 1U);
  }).join();
}

TEST(Progress, EstimatesTheTimeLeftAndNeverWraps) {
  const std::chrono::seconds spent(2);
  EXPECT_EQ(lab::progress_line(25, 100, spent, 80),
            "[#####---------------]  25%  25 of 100 runs, 6 s left");
  EXPECT_EQ(lab::progress_line(1, 301, spent, 40), "  0%  1 of 301 runs, 10 min left");
  EXPECT_EQ(lab::progress_line(25, 100, spent, 5), " 25%");
}

lab::Outcome outcome(Phase phase, int ticks, std::uint64_t hash = 0) {
  return {phase, Ticks(ticks), hash};
}

TEST(BatchCounter, GivesTheMedianAndTheHashOfTheWholeList) {
  lab::BatchCounter tally;
  std::vector<std::uint64_t> hashes;
  for (int run = 1; run <= 200; ++run) {
    hashes.push_back(hashes.size() * 7919);
    tally.add(outcome(Phase::won, 1000 - run / 3, hashes.back()));
    EXPECT_EQ(tally.summary().hash, sim::combined_hash(hashes));
    EXPECT_EQ(tally.summary().median_win, Ticks(1000 - (run / 2 + 1) / 3));
  }
}

auto is_about(double value, double low, double high, double error = 0.0001) {
  return FieldsAre(DoubleNear(value, error), DoubleNear(low, error), DoubleNear(high, error));
}

TEST(Statistics, WilsonsIntervalHasItsKnownValues) {
  EXPECT_THAT(lab::rate(81, 263), is_about(0.3080, 0.2553, 0.3662));
  EXPECT_THAT(lab::rate(15, 148), is_about(0.1014, 0.0624, 0.1605));
  EXPECT_THAT(lab::rate(1, 29), is_about(0.0345, 0.0061, 0.1718));
  EXPECT_THAT(lab::rate(0, 20), is_about(0, 0, 0.1611));
  EXPECT_EQ(lab::rate(20, 20).high, 1);
}

TEST(Statistics, ThePairedIntervalHasItsKnownValuesAndNeedsSixLoneWins) {
  EXPECT_THAT(lab::paired_difference(1, 7, 21), is_about(-0.286, -0.508, -0.013, 0.001));
  // Five heads in a row, or five tails, come up more than one time in twenty; six do not.
  EXPECT_FALSE(lab::paired_difference(5, 0, 1000).excludes_zero());
  EXPECT_TRUE(lab::paired_difference(6, 0, 1000).excludes_zero());
}

// Sums the chances of every result that so many pairs could give.
double coverage(double only_first, double only_second, int pairs) {
  const auto term = [](int count, double chance) {
    return count * std::log(chance) - std::lgamma(count + 1);
  };
  const double truth = only_first - only_second;
  double covered = 0;
  for (int first = 0; first <= pairs; ++first) {
    for (int second = 0; first + second <= pairs; ++second) {
      const lab::Estimate gap = lab::paired_difference(first, second, pairs);
      if (gap.low > truth || gap.high < truth) continue;
      covered +=
          std::exp(std::lgamma(pairs + 1) + term(first, only_first) + term(second, only_second) +
                   term(pairs - first - second, 1 - only_first - only_second));
    }
  }
  return covered;
}

TEST(Statistics, ThePairedIntervalHoldsTheTruthNineteenTimesInTwenty) {
  for (const int pairs : {20, 100, 300}) {
    for (const double first : {0.01, 0.1, 0.4}) {
      for (const double second : {0.01, 0.1, 0.4}) EXPECT_GT(coverage(first, second, pairs), 0.94);
    }
  }
  EXPECT_LT(coverage(0.2, 0.3, 300), 0.96);
}

TEST(Statistics, AMeansIntervalFollowsStudentsTable) {
  // The extra hours of sleep that Student's own paper tests.
  lab::RunningMean sleep;
  for (const double hours : {1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4}) sleep.add(hours);
  EXPECT_THAT(sleep.estimate(), is_about(1.58, 0.7001, 2.4599));

  const std::map<int, double> table{{1, 12.706}, {4, 2.776}, {5, 2.571}, {30, 2.042}, {120, 1.980}};
  for (const auto& [freedom, t] : table) {
    // One outlier among equals has a standard error of 1, however far from zero they lie.
    lab::RunningMean mean;
    mean.add(1e9 + freedom + 1);
    EXPECT_FALSE(mean.estimate().excludes_zero());
    for (int more = 0; more < freedom; ++more) mean.add(1e9);
    EXPECT_THAT(mean.estimate(), is_about(1e9 + 1, 1e9 + 1 - t, 1e9 + 1 + t, 0.001));
  }
}

// The player wins half of the other seeds against both. Each game against A is 30 ticks longer.
lab::Comparison compared(int only_a, int only_b, int runs) {
  lab::Comparison comparison;
  std::array<lab::BatchCounter, 2> tallies;
  for (int run = 0; run < runs; ++run) {
    const bool split = run < only_a + only_b;
    const bool beat_a = split ? run < only_a : run % 2 == 0;
    const lab::Outcome a = outcome(beat_a ? Phase::won : Phase::lost, 30 + run * 100, 1);
    const lab::Outcome b = outcome(beat_a != split ? Phase::won : Phase::lost, run * 100, 2);
    comparison.add(a, b);
    tallies[0].add(a);
    tallies[1].add(b);
  }
  comparison.summaries = {tallies[0].summary(), tallies[1].summary()};
  return comparison;
}

TEST(Comparison, PairingFindsADifferenceThatTheTwoRatesHide) {
  const lab::Comparison comparison = compared(0, 8, 100);
  EXPECT_GT(comparison.summaries[0].win_rate().high, comparison.summaries[1].win_rate().value);
  EXPECT_THAT(lab::conclusions(comparison),
              ElementsAre("The difference is real: A is harder for the player to beat than B.",
                          HasSubstr("against A are longer")));
  EXPECT_THAT(lab::as_text(comparison, 0),
              HasSubstr("win rate        46.0%               54.0%               -8.0 points\n"));
  EXPECT_EQ(lab::verdict_on(compared(8, 0, 100)), lab::Verdict::easier);
  EXPECT_EQ(lab::verdict_on(compared(20, 28, 100)), lab::Verdict::unclear);
}

struct Told {
  std::shared_ptr<const lab::GameStats> stats;
  std::vector<sim::State> states;
};

Told tell(const lab::Arena& arena, std::uint64_t seed) {
  lab::Narrator narrator;
  Told told;
  arena.play(seed, {}, [&](const session::Game& game) {
    narrator.watch(game);
    told.states.push_back(game.state());
  });
  told.stats = narrator.finish();
  return told;
}

TEST(GameStats, HasTheDeathAndTheReasonsOfTheGame) {
  const ScratchFolder folder;
  const std::string script = folder.write("counter.lua", R"(return { think = function(senses)
    return { walk_to = senses.players[1], why = "at " .. -senses.tick / 7 .. " of " .. senses.tick }
  end })");
  const lab::Arena arena({.content = {.script = script}, .bot = "idle"});
  const auto [stats, states] = tell(arena, 3);
  const sim::State& death = *std::ranges::find(states, Phase::caught, &sim::State::phase);
  EXPECT_EQ(stats->end_of_play(), death.tick);
  EXPECT_EQ(stats->length(), states.back().tick);
  EXPECT_EQ(stats->glimpses.back().grinny, death.grinny.body.position);
  ASSERT_THAT(stats->efforts.all(), ElementsAre(testing::Key("at # of #")));
  EXPECT_THAT(stats->efforts.all().at("at # of #"), FieldsAre(death.tick - Ticks(900), 1));

  const lab::LevelMap level_map(arena.setup().rules.level);
  lab::BatchStats batch(level_map);
  for (int twice = 0; twice < 2; ++twice) batch.add(level_map, stats);
  EXPECT_THAT(batch.sheets.at(0).deaths,
              ElementsAre(testing::Pair(testing::_, FieldsAre(level_map.project({0, 0, 8}), 2))));
  EXPECT_EQ(batch.instants.at((stats->length() - Ticks(1)) / batch.step).deaths, 2U);
}

TEST(GameStats, OfALongOvertimeGameStaysSmallAndFollowsTheDirector) {
  const ScratchFolder folder;
  const std::string calm = folder.write("calm.lua", "return { think = function() return {} end }");
  const auto [stats, states] = tell(
      lab::Arena(
          {.mode = "overtime", .content = {.script = calm}, .bot = "idle", .max_ticks = 50'001}),
      0);
  EXPECT_EQ(stats->length(), Ticks(50'001));
  EXPECT_LT(stats->glimpses.size(), 4096U);
  for (Ticks tick{0}; tick < stats->length(); tick += stats->stride) {
    const sim::State& state = states.at(tick.count());
    ASSERT_EQ(stats->at(tick).pressure, overtime::state_of(state).director.pressure);
    ASSERT_EQ(stats->at(tick).in_ducts, state.grinny.state == sim::GrinnyState::hiding);
  }
}

TEST(GameStats, HasEachJumpFromFloorToFloor) {
  for (const std::string mode : {"classic", "overtime"}) {
    const auto [stats, states] = tell(lab::Arena({.mode = mode}), 0);
    ASSERT_FALSE(stats->jumps.empty());
    // A trip through the ducts is two teleports, up and down.
    EXPECT_EQ(stats->jumps.size(), states.back().grinny.teleports / (mode == "classic" ? 1 : 2));
    for (const lab::Jump& jump : stats->jumps)
      EXPECT_LT(std::max(jump.from.value_or(jump.to).y, jump.to.y), 1);
  }
}

TEST(GameStats, OfANightGoesOnPastEachCaptureAndIsMappedOnEveryFloor) {
  const auto setup = session::load_setup("night-watch", {});
  const sim::Seat seat{0};
  session::Game game(setup, 1, {&seat, 1}, {},
                     std::array<sim::Command, 1>{sim::command::Begin{{.sandbox = true}}});
  lab::Narrator narrator;
  narrator.watch(game);
  sim::Events events;
  for (const std::string place : {"hopper", "bay_1"}) {
    for (const std::string& operation : {"go " + place, std::string("start rage")})
      game.apply(sim::command::Act{seat, {.kind = "adjust", .option = operation}});
    for (events.clear();
         find_kind(events, "hour_changed") == nullptr && game.state().tick < Ticks(9000);) {
      game.advance(events);
      narrator.watch(game);
    }
  }
  // Sanity is sampled only now and then.
  for (int tick = 0; tick < ticks_per_second; ++tick) {
    game.advance(events);
    narrator.watch(game);
  }
  const auto stats = narrator.finish();
  EXPECT_EQ(stats->length(), game.state().tick);
  EXPECT_LT(stats->glimpses.back().sanity, 0.55F);
  const lab::LevelMap level_map(setup->rules.level);
  lab::BatchStats batch(level_map);
  batch.add(level_map, stats);
  ASSERT_EQ(batch.sheets.size(), 3U);
  EXPECT_EQ(batch.sheets[0].deaths.size(), 1U);
  EXPECT_EQ(batch.sheets[1].deaths.size(), 0U);
  EXPECT_EQ(batch.sheets[2].deaths.size(), 1U);
}

TEST(ShellCommands, ReplayTheNightThatWasChosen) {
  const auto record = [](sim::Choices choices) {
    return lab::commands_to_see("lab", {.mode = "night-watch", .choices = choices}, 7, "r").record;
  };
  EXPECT_EQ(record({.night = 3, .safe_room = true}),
            "lab sim --mode night-watch --night 3 --safe-room --bot careful --seed 7 --record r");
  EXPECT_THAT(record({.campaign = true}), HasSubstr(" --night all "));
}

TEST(GameStats, KeepsABoundedNumberOfReasons) {
  lab::Efforts efforts;
  for (std::size_t length = 1; length <= 1000; ++length)
    ++efforts.at(std::string(length, 'a')).time;
  EXPECT_EQ(efforts.all().size(), 201U);
  EXPECT_EQ(efforts.all().at("(too many other reasons)").time, Ticks(800));
}

std::shared_ptr<const lab::GameStats> stats(std::uint64_t seed, Phase phase, int ticks,
                                            float closest = 9) {
  return std::make_shared<lab::GameStats>(lab::GameStats{.seed = seed,
                                                         .phase = phase,
                                                         .caught = phase == Phase::lost,
                                                         .glimpses = {{.tick = Ticks(ticks)}},
                                                         .closest = lab::CloseCall{closest}});
}

TEST(NotableGames, AreTheExtremesAndTheDisagreements) {
  using enum Phase;
  lab::NotableGames notable_games;
  notable_games.add({stats(0, lost, 500, 1), stats(0, lost, 300, 1)});
  notable_games.add({stats(1, lost, 200, 1), stats(1, won, 900, 3)});
  notable_games.add({stats(2, lost, 200, 1), stats(2, won, 800, 2)});
  notable_games.add({stats(3, playing, 999), stats(3, won, 700, 4)});
  std::vector<std::pair<lab::Merit, std::string>> seeds;
  for (const auto& [merit, game_stats] : notable_games.best()) {
    seeds.emplace_back(merit, "");
    for (const auto& one : game_stats) seeds.back().second += one ? std::to_string(one->seed) : "-";
  }
  using testing::Pair;
  EXPECT_THAT(
      seeds,
      ElementsAre(Pair(lab::Merit::disagreement, "11"), Pair(lab::Merit::disagreement, "22"),
                  Pair(lab::Merit::quickest_death, "10"), Pair(lab::Merit::closest_escape, "-2"),
                  Pair(lab::Merit::longest_game, "01"), Pair(lab::Merit::time_out, "3-")));
}

TEST(LevelMap, FindsStoreysAndTurnsBoxes) {
  const Block ground{.at = {0, -1, 0}, .size = {40, 1, 20}};
  const Block loft{.at = {10, 2.5F, 0}, .size = {20, 0.5F, 20}};
  const Block cupboard{.size = {2, 2.2F, 2}};
  const Block wall{.at = {-10, 0, 0}, .size = {30, 6, 0.2F}, .yaw = pi / 2};
  const Block ramp{.size = {4, 3, 8}, .ramp = true};
  const lab::LevelMap level_map({.blocks = {cupboard, wall, ramp, loft, ground}});
  EXPECT_THAT(level_map.storeys().heights(), ElementsAre(0, 3));
  EXPECT_EQ(level_map.storey_of({0, -50, 0}), 0U);
  EXPECT_EQ(level_map.storey_of({0, 2.9F, 0}), 1U);
  const auto reliefs = [&](const Block& block) {
    return std::array{level_map.storeys().relief(block, 0), level_map.storeys().relief(block, 1)};
  };
  EXPECT_THAT(reliefs(ground), ElementsAre(Relief::floor, Relief::below));
  EXPECT_THAT(reliefs(loft), ElementsAre(Relief::unseen, Relief::floor));
  EXPECT_THAT(reliefs(wall), ElementsAre(Relief::wall, Relief::wall));
  EXPECT_THAT(reliefs(ramp), ElementsAre(Relief::ramp, Relief::ramp));
  // The turned wall sticks out to the north and south.
  EXPECT_NEAR((level_map.size().x - level_map.size().y) / level_map.units_per_metre(), 40 - 30,
              0.01);
  EXPECT_LT(level_map.project({0, 0, -5}).y, level_map.project({0, 0, 5}).y);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
