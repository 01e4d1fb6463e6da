// Follows a route from corner to corner.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "server/ai/nav_mesh.hpp"

namespace nightshift::ai {

class Route {
 public:
  explicit Route(NavMesh mesh) : finder_(std::move(mesh)) {}

  const PathFinder& finder() const { return finder_; }

  void bar(const DoorSet& doors) { finder_.bar(doors); }

  // The last stretch, from the edge of the mesh to a goal beside a wall, is walked straight.
  void plan(glm::vec3 from, glm::vec3 goal) {
    finder_.find(from, goal, corners_);
    corners_.push_back(goal);
    next_ = 0;
  }

  // Clears the route and returns its list of corners, for a caller that finds the way itself.
  std::vector<glm::vec3>& rewrite() {
    corners_.clear();
    next_ = 0;
    return corners_;
  }

  // Drops the last stretch, from the edge of the mesh to the goal.
  void stop_short() { corners_.pop_back(); }

  void clear() { corners_.clear(); }

  // The corners that are still to be passed.
  std::span<const glm::vec3> ahead() const {
    return std::span(corners_).subspan(std::min(next_, corners_.size()));
  }

  // The point to head for from here; none once the goal is reached.
  std::optional<glm::vec3> next(glm::vec3 position) {
    constexpr float near_enough = 0.3F;
    for (; next_ < corners_.size(); ++next_) {
      if (flat_distance(position, corners_[next_]) > near_enough) return corners_[next_];
    }
    return std::nullopt;
  }

 private:
  PathFinder finder_;
  std::vector<glm::vec3> corners_;
  std::size_t next_ = 0;
};

}  // namespace nightshift::ai
