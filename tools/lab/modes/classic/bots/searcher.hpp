// Classic's bots that do not know where the tapes are, and search for them with the flashlight.
#pragma once

#include "tools/lab/bots/hands.hpp"
#include "tools/lab/bots/legs.hpp"
#include "tools/lab/bots/search.hpp"

namespace nightshift::lab {

class Searcher final : public bots::Bot {
 public:
  Searcher(const FloorPlan& plan, Temper temper, std::uint64_t seed);

  Input play(const View& view, std::span<const Event> events) override;

 private:
  void decide(const View& view, const Entity& self);
  std::optional<glm::vec3> choose_goal(const View& view, const Entity& self);

  const FloorPlan& plan_;
  Temper temper_;
  Perception awareness_;
  Legs legs_;
  Hands hands_;
  Search search_;
  Ticks next_decision_{0};
  std::optional<glm::vec3> danger_;  // where it believes Grinny to be
  std::optional<glm::vec2> dodge_;
};

}  // namespace nightshift::lab
