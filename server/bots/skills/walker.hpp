// Walks a bot to a goal over the navigation mesh, and turns it as it goes.
#pragma once

#include "server/ai/route.hpp"
#include "server/bots/hands.hpp"
#include "server/bots/skills/flashlight.hpp"

namespace nightshift::bots {

class Walker {
 public:
  explicit Walker(ai::NavMesh mesh) : route_(std::move(mesh)) {}

  const ai::PathFinder& finder() const { return route_.finder(); }

  // Keeps later routes out of these doors, and lets them through all others.
  void bar(const DoorSet& doors) { route_.bar(doors); }

  // Plans a new route only if the goal has changed, or the route is stale.
  void head_for(Ticks now, glm::vec3 from, const std::optional<glm::vec3>& goal) {
    if (goal == goal_ && now < stale_) return;
    goal_ = goal;
    stale_ = now + shelf_life;
    route_.clear();
    if (goal) route_.plan(from, *goal);
  }

  // Marks the route as stale, because the bot has been walking somewhere else.
  void stray() { stale_ = Ticks(0); }

  // The point to head for from here; none once the goal is reached.
  std::optional<glm::vec3> next(glm::vec3 position) { return route_.next(position); }

  // `direction` is a unit vector on the floor plan, or zero to stand.
  Input walk(Ticks now, const Entity& self, glm::vec2 direction, float look_yaw) {
    if (hands_.is_resuming(now)) hands_ = Hands(self.yaw, walking_pitch);
    hands_.turn(now, look_yaw);
    return hands_.steer({}, direction);
  }

  // Walks straight backwards, while turning to face a point.
  Input back_away(Ticks now, const Entity& self, glm::vec3 from) {
    Input input = walk(now, self, {0, 0}, bearing(self.position, from));
    input.forward = -1;
    return input;
  }

 private:
  static constexpr Ticks shelf_life{30};

  Hands hands_;
  ai::Route route_;
  std::optional<glm::vec3> goal_;
  Ticks stale_{0};
};

}  // namespace nightshift::bots
