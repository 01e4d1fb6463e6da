// The house bot: the player that the server runs in the second seat of a duel. It is told only what
// a client would be told.
#pragma once

#include <memory>

#include "server/bots/bot.hpp"
#include "server/sim/rules.hpp"

namespace nightshift::session {

class HouseBot {
 public:
  explicit HouseBot(std::unique_ptr<bots::Bot> bot) : bot_(std::move(bot)) {}

  void hear(std::span<const Event> events);
  sim::command::Steer steer(const sim::Rules& rules, const sim::State& state);

 private:
  std::unique_ptr<bots::Bot> bot_;
  View view_;
  sim::Events heard_;
};

}  // namespace nightshift::session
