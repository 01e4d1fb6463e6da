#include <gmock/gmock.h>

#include <map>

#include "server/bots/driver.hpp"
#include "server/session/game.hpp"
#include "tools/lab/bots/bot.hpp"

namespace nightshift::THIS_FILE {
namespace {

using std::chrono::minutes;

struct Tally {
  std::map<std::string, int> events;  // by kind
  int breath_held = 0;                // in ticks
  int stared = 0;
};

// Copies of one bot play a game together, until it ends or for `limit`.
Tally play(const std::string& name, std::uint64_t seed, Ticks limit, std::size_t players = 1) {
  const auto setup = session::load_setup("overtime", {});
  const lab::FloorPlan plan(sim::briefing_of(setup->rules));
  const auto seats = std::span(sim::all_seats).first(players);
  std::vector<bots::Driver> drivers;
  for (const sim::Seat seat : seats) drivers.emplace_back(lab::make_bot(name, plan, seed), seat);
  session::Game game(setup, seed, seats);
  const sim::State& state = game.state();
  Tally tally;
  while (!has_ended(state.phase) && state.tick < limit) {
    for (bots::Driver& driver : drivers) driver.play(game);
    sim::Events events;
    game.advance(events);
    for (bots::Driver& driver : drivers) driver.hear(events);
    for (const Event& event : events) ++tally.events[event.kind];
    tally.breath_held += state.players[0].hidden && state.players[0].input.hold_breath ? 1 : 0;
    tally.stared += state.grinny.seen && state.grinny.state == sim::GrinnyState::stalking ? 1 : 0;
  }
  return tally;
}

// The sum of a few games, so that one early death does not decide a test.
Tally record_of(const std::string& name) {
  Tally sum;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const Tally game = play(name, seed, minutes(4));
    for (const auto& [kind, count] : game.events) sum.events[kind] += count;
    sum.breath_held += game.breath_held;
    sum.stared += game.stared;
  }
  return sum;
}

TEST(OvertimeBots, TheHiderHidesAndHoldsItsBreath) {
  Tally tally = record_of("hider");
  EXPECT_GE(tally.events["hideout_left"], 3);
  EXPECT_GT(tally.breath_held, 0);
  EXPECT_EQ(tally.events["ball_thrown"], 0);
}

TEST(OvertimeBots, TheThrowerThrowsAndFetchesMore) {
  Tally tally = record_of("thrower");
  EXPECT_GE(tally.events["ball_landed"], 6);
  EXPECT_GT(tally.events["balls_taken"], 0);
  EXPECT_EQ(tally.events["hideout_entered"], 0);
}

TEST(OvertimeBots, TheCarefulBotMixesItsTricks) {
  Tally tally = record_of("careful");
  EXPECT_GE(tally.events["ball_thrown"], 3);
  EXPECT_GE(tally.events["hideout_entered"], 2);
  EXPECT_GT(tally.stared, 10 * ticks_per_second);
}

TEST(OvertimeBots, CarefulBotsRewindTapesTogether) {
  EXPECT_GE(play("careful", 0, minutes(3), 3).events["tape_rewound"], 2);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
