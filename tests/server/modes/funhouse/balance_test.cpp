// Tests Funhouse's pacing, win rates and fairness in the medium maze. Each test prints its figures.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <deque>

#include "server/modes/funhouse/bot/bot.hpp"
#include "server/modes/funhouse/rules/state.hpp"
#include "server/session/game.hpp"
#include "server/sim/views.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::THIS_FILE {
namespace {

// The targets are for this many. With fewer, they are widened by what chance could add.
constexpr std::uint64_t full_sweep = 500;

// A bot at the far end of a link, which takes as long in each direction. It does not predict.
class SpectatorControls {
 public:
  SpectatorControls(sim::Seat seat, const std::string& name, std::uint64_t seed, Ticks round_trip)
      : seat_(seat), bot_(name, seed), inputs_(static_cast<std::size_t>(round_trip.count())) {}

  // For the rules, a late view and a late input add up to an input that is later by both.
  void play(session::Game& game, sim::Events events) {
    sim::fill_view(game.rules(), game.state(), seat_, view_);
    sim::keep_heard(sim::player_entity(seat_), events);
    inputs_.emplace_back(bot_.play(view_, events));
    if (inputs_.front()) game.apply(sim::command::Steer{seat_, *inputs_.front()});
    inputs_.pop_front();
  }

 private:
  sim::Seat seat_;
  funhouse::Duellist bot_;
  View view_;
  std::deque<std::optional<Input>> inputs_;
};

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

struct Record {
  std::vector<double> games;  // the length of each, in minutes
  int games_won = 0;
  int rounds = 0;
  int decided = 0;
  int won = 0;                   // by the first seat
  std::vector<double> meetings;  // seconds into each round; a round with none counts its length
  double longest = 0;
  int uncued = 0;  // meetings before which a player had heard nothing near

  double share() const { return static_cast<double>(won) / decided; }

  double game_share() const { return games_won / static_cast<double>(games.size()); }

  void add(const funhouse::Round& round, Ticks now) {
    ++rounds;
    decided += round.verdict->winner ? 1 : 0;
    won += round.verdict->winner == funhouse::Party::first ? 1 : 0;
    meetings.push_back(to_seconds(round.met.value_or(now) - round.began));
    longest = std::max(longest, to_seconds(now - round.began));
  }
};

bool is_near_sound(const Event& event) {
  return event.hearers == hearers::player(sim::player_entity(sim::Seat{0})) &&
         Loudness(event.count) != Loudness::far;
}

void play_game(session::Game& game, std::vector<SpectatorControls>& players, Record& record) {
  const funhouse::MazeState& own = *funhouse::maze_of(game.state());
  Ticks cued = funhouse::long_ago;
  for (sim::Events events; !has_ended(game.state().phase);) {
    for (SpectatorControls& player : players) player.play(game, events);
    events.clear();
    game.advance(events);
    const Ticks now = game.state().tick;
    if (own.round.met == now && now > cued + std::chrono::seconds(2)) ++record.uncued;
    if (std::ranges::any_of(events, is_near_sound)) cued = now;
    if (find_kind(events, event_kind::verdict) != nullptr) record.add(own.round, now);
  }
  record.games.push_back(to_seconds(game.state().tick) / 60);
  record.games_won += game.state().phase == Phase::won ? 1 : 0;
  EXPECT_TRUE(game.script_errors().empty());
}

// `other` is a bot, or one of Grinny's behaviours. The lag is the first seat's.
Record record_of(const std::string& bot, const std::string& other, Ticks lag = Ticks(0)) {
  static const std::shared_ptr<const session::Setup> setup = session::load_setup(funhouse_name, {});
  const bool duel = std::ranges::count(duellist_names, other) > 0;
  const std::array seats{sim::Seat{0}, sim::Seat{1}};
  const sim::Command begin = sim::command::Begin{{.opponent = duel ? "player" : other}};
  Record record;
  for (std::uint64_t seed = 0; seed < seeds_to_try(other == opponent_kind::lurker ? 100 : 25);
       ++seed) {
    session::Game game(setup, seed, std::span(seats).first(duel ? 2 : 1), {}, {&begin, 1});
    std::vector<SpectatorControls> players;
    players.emplace_back(sim::Seat{0}, bot, seed, lag);
    if (duel) players.emplace_back(sim::Seat{1}, other, seed, Ticks(0));
    play_game(game, players, record);
  }
  fmt::print(
      "{} against {}, {} ms later: {} of {} decided rounds ({:.1f}%), {} drawn; "
      "median meeting {:.1f} s; longest round {:.1f} s; {:.1f}% of games, median {:.1f} min\n",
      bot, other, std::chrono::round<std::chrono::milliseconds>(lag).count(), record.won,
      record.decided, 100 * record.share(), record.rounds - record.decided,
      median_of(record.meetings), record.longest, 100 * record.game_share(),
      median_of(record.games));
  EXPECT_LE(record.longest, 240);
  EXPECT_EQ(record.uncued, 0);
  return record;
}

void expect_share(const Record& record, double least, double most) {
  const double chance = seeds_to_try(0) >= full_sweep ? 0 : 1 / std::sqrt(record.decided);
  EXPECT_GE(record.share(), least - chance);
  EXPECT_LE(record.share(), most + chance);
}

void expect_games(const Record& record, double least, double most) {
  const double chance = seeds_to_try(0) >= full_sweep ? 0 : 0.15;
  EXPECT_GE(record.game_share(), least - chance);
  EXPECT_LE(record.game_share(), most + chance);
}

void expect_pace(const Record& record) {
  EXPECT_GE(median_of(record.meetings), 15);
  EXPECT_LE(median_of(record.meetings), 60);
}

TEST(MazeBalance, CareBeatsTheHunterMoreOftenThanNot) {
  Record record = record_of("careful", "hunter");
  expect_games(record, 0.55, 0.85);
  EXPECT_GE(median_of(record.games), 3);
  EXPECT_LE(median_of(record.games), 6);
  expect_pace(record);
}

TEST(MazeBalance, CarelessnessSeldomDoes) { expect_games(record_of("careless", "hunter"), 0, 0.1); }

TEST(MazeBalance, NorDoesCamping) { expect_games(record_of("camper", "hunter"), 0, 0.2); }

TEST(MazeBalance, TheLurkerIsFoundAndCarePaysThereToo) {
  Record careful = record_of("careful", "lurker");
  expect_pace(careful);
  EXPECT_GT(careful.share(), record_of("careless", "lurker").share() + 0.15);
}

TEST(MazeBalance, EqualBotsShareTheRounds) {
  Record record = record_of("careful", "careful");
  expect_share(record, 0.45, 0.55);
  expect_pace(record);
}

TEST(MazeBalance, AHundredMillisecondsMoreOfRoundTripCostLittle) {
  expect_share(record_of("careful", "careful", Ticks(6)), 0.4, 0.6);
}

TEST(MazeBalance, CampingDoesNotPay) { expect_share(record_of("camper", "careful"), 0, 0.5); }

}  // namespace
}  // namespace nightshift::THIS_FILE
