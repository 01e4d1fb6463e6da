// The server's own player, in the second seat of a duel. It is told what a client would be.
#pragma once

#include <memory>

#include "server/bots/bot.hpp"
#include "server/sim/rules.hpp"

namespace nightshift {

class HouseBot {
 public:
  explicit HouseBot(std::unique_ptr<Bot> bot) : bot_(std::move(bot)) {}

  void hear(std::span<const Event> events);
  command::Steer steer(const Rules& rules, const State& state);

 private:
  std::unique_ptr<Bot> bot_;
  View view_;
  Events heard_;
};

}  // namespace nightshift
