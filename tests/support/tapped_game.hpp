// Plays a game with one of the lab's bots, and lets a test read or change all that the bot is told.
#pragma once

#include <functional>

#include "server/bots/driver.hpp"
#include "server/session/game.hpp"
#include "server/sim/views.hpp"
#include "tools/lab/bots/bot.hpp"

namespace nightshift {

using Tap = std::function<void(View&, std::vector<Event>&)>;

class TappedBot final : public bots::Bot {
 public:
  TappedBot(std::unique_ptr<bots::Bot> bot, Tap tap) : bot_(std::move(bot)), tap_(std::move(tap)) {}

  Input play(const View& view, std::span<const Event> events) override {
    view_ = view;
    events_.assign(events.begin(), events.end());
    tap_(view_, events_);
    return bot_->play(view_, events_);
  }

  bool needs_limits() const override { return bot_->needs_limits(); }
  std::optional<Interaction> take_request() override { return bot_->take_request(); }

 private:
  std::unique_ptr<bots::Bot> bot_;
  Tap tap_;
  View view_;
  std::vector<Event> events_;
};

// The careful bot plays until the game ends, or for `limit`. Returns the last state.
inline sim::State play_tapped(std::string_view mode, const sim::Choices& choices,
                              std::uint64_t seed, Ticks limit, Tap tap) {
  constexpr sim::Seat seat{0};
  const auto setup = session::load_setup(mode, {});
  const lab::FloorPlan plan(sim::briefing_of(setup->rules));
  bots::Driver player(
      std::make_unique<TappedBot>(lab::make_bot("careful", plan, seed), std::move(tap)), seat);
  const sim::Command begin = sim::command::Begin{choices};
  session::Game game(setup, seed, {&seat, 1}, {}, {&begin, 1});
  while (!has_ended(game.state().phase) && game.state().tick < limit) {
    player.play(game);
    sim::Events events;
    if (!has_ended(game.state().phase)) game.advance(events);
    player.hear(events);
  }
  return game.state();
}

}  // namespace nightshift
