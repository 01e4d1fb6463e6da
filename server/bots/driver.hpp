// Plays one seat of a game with a bot, in the process that runs the rules. The bot is told only
// what a client in that seat would be told.
#pragma once

#include <memory>

#include "server/bots/bot.hpp"
#include "server/bots/human_limits.hpp"
#include "server/sim/views.hpp"

namespace nightshift::bots {

class Driver {
 public:
  Driver(std::unique_ptr<Bot> bot, sim::Seat seat) : bot_(std::move(bot)), seat_(seat) {}

  // Keeps those of a tick's events that the seat can hear, for the next call of `play`.
  void hear(std::span<const Event> events) {
    heard_.assign(events.begin(), events.end());
    sim::keep_heard(sim::player_entity(seat_), heard_);
  }

  // Gives `game` the bot's commands for the next tick. An interaction may end the game.
  template <typename Game>
  void play(Game& game) {
    const sim::State& state = game.state();
    if (bot_->looks_at(state.tick)) sim::fill_view(game.rules(), state, seat_, view_);
    view_.tick = state.tick;
    if (bot_->needs_limits()) {
      if (!limits_) limits_ = game.human_limits(seat_);
      limits_->notice(state, heard_);
      heard_.clear();
      limits_->take_events(state.tick, heard_);
      if (bot_->looks_at(state.tick)) limits_->filter(view_);
    }
    const Input input = bot_->play(view_, heard_);
    heard_.clear();
    while (std::optional<Interaction> request = bot_->take_request())
      game.apply(sim::command::Act{seat_, std::move(*request)});
    if (has_ended(state.phase)) return;
    game.apply(sim::command::Steer{seat_, limits_ ? limits_->limit(state, input) : input});
  }

 private:
  std::unique_ptr<Bot> bot_;
  sim::Seat seat_;
  std::optional<HumanLimits> limits_;
  View view_;
  sim::Events heard_;
};

}  // namespace nightshift::bots
