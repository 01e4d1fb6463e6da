// A search of the floor with the flashlight, from lookout to lookout.
#pragma once

#include <limits>

#include "server/bots/skills/perception.hpp"

namespace nightshift::bots {

// The point with the least cost; none if there are no points.
template <typename Cost>
std::optional<glm::vec3> cheapest(const std::vector<glm::vec3>& points, Cost cost_of) {
  std::optional<glm::vec3> best;
  float least = std::numeric_limits<float>::max();
  for (const glm::vec3 point : points) {
    const float cost = cost_of(point);
    if (cost >= least) continue;
    least = cost;
    best = point;
  }
  return best;
}

class Search {
 public:
  explicit Search(const FloorPlan& plan) : plan_(plan) {}

  void restart() { unsearched_.clear(); }

  // Crosses off the lookouts that are in view, and returns the cheapest remaining lookout. When
  // none remains, the search starts again.
  template <typename Cost>
  std::optional<glm::vec3> next(const View& view, const Entity& self, Cost cost_of) {
    if (goal_ && view.tick > deadline_) std::erase(unsearched_, *goal_);
    std::erase_if(unsearched_, [&](glm::vec3 point) {
      const float distance = glm::distance(point, self.position);
      return distance < underfoot ||
             (distance < range + 1 &&
              eyes_of(plan_, view, self).makes_out_small_thing(point, range));
    });
    if (unsearched_.empty()) unsearched_ = plan_.lookouts;
    const std::optional<glm::vec3> best = cheapest(unsearched_, cost_of);
    if (best != goal_) deadline_ = view.tick + patience;
    return goal_ = best;
  }

 private:
  // A lookout counts as searched only from near enough to see a tape beside it.
  static constexpr float range = small_thing_range - 2;
  static constexpr float underfoot = 1;
  // A lookout that has not been seen within this time is treated as unreachable.
  static constexpr Ticks patience = std::chrono::seconds(20);

  const FloorPlan& plan_;
  std::vector<glm::vec3> unsearched_;
  std::optional<glm::vec3> goal_;
  Ticks deadline_{0};
};

}  // namespace nightshift::bots
