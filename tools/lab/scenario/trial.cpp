#include "tools/lab/scenario/trial.hpp"

#include <fmt/core.h>

#include "shared/text/plain_text.hpp"
#include "tools/lab/scenario/actor.hpp"

namespace nightshift::lab::scenarios {
namespace {

// A failure's replay goes on for this long after the last verdict, to show what came of it.
constexpr Ticks epilogue = std::chrono::seconds(2);
constexpr std::ptrdiff_t printed_lines_kept = 5;

void keep_last_printed(ai::Brain& brain, std::vector<std::string>& lines) {
  for (std::string& line : brain.take_printed()) lines.push_back(std::move(line));
  if (std::ssize(lines) > printed_lines_kept)
    lines.erase(lines.begin(), lines.end() - printed_lines_kept);
}

std::string doings_of_grinny(const Moment& now) {
  const Entity& grinny = now.body(sim::grinny_entity);
  if (grinny.state == absent_state) return grinny.state;
  const std::string& why = now.mind().thought.why;
  return fmt::format("{} at [{:.1f}, {:.1f}]{}", grinny.state, grinny.position.x, grinny.position.z,
                     why.empty() ? "" : ", '" + why + "'");
}

std::vector<Circumstance> circumstances(const Extension& extension, const Moment& now,
                                        std::span<const Actor> actors) {
  std::vector<Circumstance> all{{"grinny", doings_of_grinny(now)}};
  if (extension.describe != nullptr) {
    all.push_back({std::string(extension.subject), extension.describe(now)});
    std::string events;
    for (const std::string& kind : now.recent_events())
      events += (events.empty() ? "" : ", ") + kind;
    all.push_back({"events", events});
  }
  for (const Actor& actor : actors) {
    if (const std::string wait = actor.waiting_for(now); !wait.empty())
      all.push_back({"input", plain_text(wait)});
  }
  return all;
}

}  // namespace

Trial run_trial(const Scenario& scenario, const Scene& scene, std::uint64_t seed) {
  // The costly part of recording is done only if the replay is wanted.
  std::vector<session::ReplayPiece> pieces;
  const auto seats = scenario.scope.seats();
  session::Game game(
      scene.setup, seed, seats,
      [&](session::ReplayPiece piece) { pieces.push_back(std::move(piece)); }, scene.commands);

  Trial trial;
  const auto print = [&trial](const std::string& line) {
    if (trial.breaches.empty()) trial.printed.push_back(line);
  };
  std::vector<Actor> actors;
  actors.reserve(seats.size());
  for (const sim::Seat seat : seats) actors.emplace_back(scenario, seat, game, print);
  Moment now(game);
  sim::Events events;
  std::string bot_error;
  const auto play_tick = [&] {
    try {
      for (Actor& actor : actors) actor.act(game, now, events);
    } catch (const bots::BotFailed& failure) {
      bot_error = plain_text(failure.what());
      return;
    }
    events.clear();
    // An interaction may have ended the game.
    if (!has_ended(game.state().phase)) game.advance(events);
    now.advance(game, events);
  };
  const auto over_by = [&](Ticks end) {
    return !bot_error.empty() || has_ended(now.view().phase) || now.view().tick >= end;
  };

  std::vector<Judge> judges(scenario.expectations.begin(), scenario.expectations.end());
  while (!std::ranges::all_of(judges, &Judge::settled)) {
    play_tick();
    if (trial.breaches.empty()) keep_last_printed(game.brain(), trial.printed);
    if (!bot_error.empty()) {
      trial.script_failed = true;
      trial.breaches.push_back({0, "no error in the bot's script", bot_error});
      break;
    }
    if (!game.script_errors().empty()) {
      // After an error another script takes over, so later verdicts would say nothing about this
      // script.
      trial.script_failed = true;
      trial.breaches.push_back(
          {0, "no error in the script", plain_text(game.script_errors().front().text())});
      break;
    }
    const auto has_hitch = [](const Actor& actor) { return actor.hitch().has_value(); };
    if (const auto actor = std::ranges::find_if(actors, has_hitch); actor != actors.end()) {
      const std::optional<Hitch>& hitch = actor->hitch();
      // Stop here: the rest of the scenario assumes that the failed cue was played.
      trial.breaches.push_back({hitch->line, hitch->expected, hitch->happened,
                                circumstances(scenario.scope.extension(), now, actors)});
      break;
    }
    for (Judge& judge : judges) {
      if (judge.settled()) continue;
      judge.observe(now, over_by(scenario.duration));
      if (judge.failure().empty()) continue;
      trial.breaches.push_back({judge.expectation().line, describe(judge.expectation()),
                                judge.failure(),
                                circumstances(scenario.scope.extension(), now, actors)});
    }
  }

  if (trial.breaches.empty()) return trial;
  for (const Ticks end = now.view().tick + epilogue; !over_by(end);) play_tick();
  game.stop_recording();
  trial.replay = std::move(pieces);
  return trial;
}

}  // namespace nightshift::lab::scenarios
