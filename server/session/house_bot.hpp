// The server's own player, in the second seat of a duel. It is told what a client would be.
#pragma once

#include <memory>

#include "server/modes/funhouse/bot/bot.hpp"
#include "server/sim/rules.hpp"

namespace nightshift {

class HouseBot {
 public:
  // Null unless the game has a seat for one.
  static std::unique_ptr<HouseBot> wanted_in(const State& state, std::uint64_t seed);

  HouseBot(std::string_view name, std::uint64_t seed) : duellist_(name, seed) {}

  void hear(std::span<const Event> events);
  command::Steer steer(const Rules& rules, const State& state);

 private:
  Duellist duellist_;
  View view_;
  Events heard_;
};

}  // namespace nightshift
