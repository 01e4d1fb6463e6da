// Walks a bot to a goal, and plans a new route only when needed.
#pragma once

#include "server/ai/route.hpp"
#include "shared/world/ticks.hpp"

namespace nightshift::lab {

class Legs {
 public:
  explicit Legs(ai::NavMesh mesh) : route_(std::move(mesh)) {}

  void head_for(Ticks now, glm::vec3 from, const std::optional<glm::vec3>& goal) {
    if (goal == goal_ && now < stale_) return;
    goal_ = goal;
    stale_ = now + shelf_life;
    route_.clear();
    if (goal) route_.plan(from, *goal);
  }

  // Marks the route as stale, because the bot has been walking somewhere else.
  void stray() { stale_ = Ticks(0); }

  std::optional<glm::vec3> next(glm::vec3 position) { return route_.next(position); }

 private:
  static constexpr Ticks shelf_life{30};

  ai::Route route_;
  std::optional<glm::vec3> goal_;
  Ticks stale_{0};
};

}  // namespace nightshift::lab
