#include "tools/lab/scenario/trial.hpp"

#include <fmt/core.h>

#include "server/sim/views.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::scenarios {
namespace {

// A failure's replay goes on for this long after the last verdict, to show what came of it.
constexpr Ticks epilogue = std::chrono::seconds(2);
constexpr std::ptrdiff_t printed_lines_kept = 5;

// Plays one seat, by the scenario's cues or as its bot.
class Actor {
 public:
  Actor(const Scenario& scenario, Seat seat, std::uint64_t seed)
      : seat_(seat), cues_(scenario.cues[index_of(seat)]) {
    // The first seat plays as it does in `sim`; the others must not mirror it.
    const std::uint64_t own_seed = seed + (std::uint64_t{index_of(seat)} << 32U);
    if (cues_.empty() && scenario.floor_plan)
      bot_ = make_bot(scenario.bot, *scenario.floor_plan, own_seed);
  }

  command::Steer act(const Game& game, const Moment& now, const Events& events) {
    if (bot_) {
      fill_view(game.rules(), game.state(), seat_, view_);
      return {seat_, bot_->play(view_, events)};
    }
    for (; !cues_.empty() && cues_.front().time <= now.view().tick; cues_ = cues_.subspan(1))
      cue_ = cues_.front();
    const EntityId id = player_entity(seat_);
    cue_.input.yaw = cue_.facing ? yaw_of(*cue_.facing, id, now.view()) : now.body(id).yaw;
    return {seat_, cue_.input};
  }

 private:
  Seat seat_;
  std::span<const Cue> cues_;
  Cue cue_;
  std::unique_ptr<Bot> bot_;
  View view_;
};

void keep_last_printed(Brain& brain, std::vector<std::string>& lines) {
  for (std::string& line : brain.take_printed()) lines.push_back(std::move(line));
  if (std::ssize(lines) > printed_lines_kept)
    lines.erase(lines.begin(), lines.end() - printed_lines_kept);
}

std::string doings_of_grinny(const Moment& now) {
  const Entity& grinny = now.body(grinny_entity);
  const std::string& why = now.mind().thought.why;
  return fmt::format("{} at [{:.1f}, {:.1f}]{}", grinny.state, grinny.position.x, grinny.position.z,
                     why.empty() ? "" : ", '" + why + "'");
}

void consult(Judge& judge, const Moment& now, bool last, std::vector<Breach>& breaches) {
  if (judge.settled()) return;
  judge.observe(now, last);
  if (judge.failure().empty()) return;
  const Expectation& expectation = judge.expectation();
  breaches.push_back(
      {expectation.line, describe(expectation), judge.failure(), doings_of_grinny(now)});
}

}  // namespace

Trial run_trial(const Scenario& scenario, const Scene& scene, std::uint64_t seed) {
  // The costly part of recording is left undone unless the trial fails.
  std::vector<ReplayPiece> pieces;
  const auto seats = std::span(all_seats).first(scenario.players);
  Game game(
      scene.setup, seed, seats, [&](ReplayPiece piece) { pieces.push_back(std::move(piece)); },
      scene.commands);

  std::vector<Actor> actors;
  actors.reserve(seats.size());
  for (const Seat seat : seats) actors.emplace_back(scenario, seat, seed);
  Moment now(game);
  Events events;
  const auto play_tick = [&] {
    for (Actor& actor : actors) game.apply(actor.act(game, now, events));
    events.clear();
    game.advance(events);
    now.advance(game, events);
  };
  const auto over_by = [&](Ticks end) {
    return has_ended(now.view().phase) || now.view().tick >= end;
  };

  Trial trial;
  std::vector<Judge> judges(scenario.expectations.begin(), scenario.expectations.end());
  while (!std::ranges::all_of(judges, &Judge::settled)) {
    play_tick();
    if (trial.breaches.empty()) keep_last_printed(game.brain(), trial.printed);
    if (!game.script_errors().empty()) {
      // Another script plays from here, so later verdicts would say nothing of this one.
      trial.breaches.push_back(
          {0, "no error in the script", plain_text(game.script_errors().front())});
      break;
    }
    for (Judge& judge : judges) consult(judge, now, over_by(scenario.duration), trial.breaches);
  }

  if (trial.breaches.empty()) return trial;
  for (const Ticks end = now.view().tick + epilogue; !over_by(end);) play_tick();
  game.stop_recording();
  for (const ReplayPiece& piece : pieces) trial.replay += piece();
  return trial;
}

}  // namespace nightshift::scenarios
