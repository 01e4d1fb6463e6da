// Follows a game, to draw it from above with the shapes that spectators are shown.
#pragma once

#include "server/session/game.hpp"
#include "tools/lab/spectate/footage.hpp"

namespace nightshift::gym {

struct Picture {
  Bounds bounds;
  std::vector<lab::spectate::Drawing> layers;  // from back to front
};

// It keeps only the last few seconds.
class Overhead final : public lab::spectate::Footage {
 public:
  explicit Overhead(const session::Game& game);

  // Call this after every tick, with that tick's events.
  void follow(const session::Game& game, std::span<const Event> happened);

  Picture picture();

  View view_at(Ticks tick) override;
  Ticks tick_before(Ticks tick) const override { return std::max(tick - Ticks(1), first); }

 private:
  std::deque<View> views_;  // from `first` to `last`
};

}  // namespace nightshift::gym
