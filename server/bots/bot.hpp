// A player that is a program. It is given a player's views and events, and nothing else.
#pragma once

#include <optional>
#include <span>

#include "shared/world/view.hpp"

namespace nightshift::bots {

class Bot {
 public:
  virtual ~Bot() = default;

  // Is given views in order, each with the events since the last. The input holds until the next.
  virtual Input play(const View& view, std::span<const Event> events) = 0;

  // If not, `play` reads nothing of that view but its tick, so the rest may be left stale.
  virtual bool looks_at(Ticks /*tick*/) const { return true; }

  // What it asks for before the input of the last `play` is used. Call it until it gives none.
  virtual std::optional<Interaction> take_request() { return std::nullopt; }
};

}  // namespace nightshift::bots
