// A bot for Funhouse. It is given a player's views and events, and nothing else.
#pragma once

#include <memory>
#include <span>

#include "server/bots/bot.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::funhouse {

class Duellist final : public bots::Bot {
 public:
  // `name` is one of duellist_names. Two bots with the same seed still play differently, because
  // their seats differ.
  Duellist(std::string_view name, std::uint64_t seed);
  Duellist(Duellist&&) noexcept;
  ~Duellist() override;

  Input play(const View& view, std::span<const Event> events) override;

 private:
  class Tactics;

  std::size_t style_;
  std::uint64_t seed_;
  std::uint32_t round_ = 0;
  std::unique_ptr<Tactics> tactics_;  // for that round
};

}  // namespace nightshift::funhouse
