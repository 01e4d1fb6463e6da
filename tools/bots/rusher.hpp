// The bot that knows the room: it runs the shortest round of the tapes, and ignores Grinny.
#pragma once

#include "server/brain/route.hpp"
#include "tools/bots/bot.hpp"
#include "tools/bots/hands.hpp"

namespace nightshift {

class Rusher final : public Bot {
 public:
  explicit Rusher(const FloorPlan& plan) : plan_(plan), route_(plan.mesh) {}

  Input play(const View& view, std::span<const Event> events) override;

 private:
  void plan_round(const View& view, glm::vec3 from);

  const FloorPlan& plan_;
  Route route_;
  Hands hands_;
  std::vector<glm::vec3> round_;  // the tapes that are left, in order
  std::optional<glm::vec3> start_;
  Ticks next_plan_{0};
};

}  // namespace nightshift
