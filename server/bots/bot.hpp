// The interface of a bot: a program that plays as a player. A bot is given a player's views and
// events, and nothing else.
#pragma once

#include <optional>
#include <span>
#include <stdexcept>

#include "shared/world/view.hpp"

namespace nightshift::bots {

// A bot's script has failed, and the bot cannot play on.
class BotFailed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Bot {
 public:
  virtual ~Bot() = default;

  // Call this with the views in order, each with the events since the previous view. The returned
  // input holds until the next call.
  virtual Input play(const View& view, std::span<const Event> events) = 0;

  // A bot that does not keep to a person's limits by itself is put behind HumanLimits.
  virtual bool needs_limits() const { return false; }

  // If this returns false, `play` reads only the tick of that view, so the rest may be left stale.
  virtual bool looks_at(Ticks /*tick*/) const { return true; }

  // The next interaction that the bot wants applied before the input from the last `play`. Call
  // this until it returns none.
  virtual std::optional<Interaction> take_request() { return std::nullopt; }
};

}  // namespace nightshift::bots
