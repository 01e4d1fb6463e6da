// Finds walking routes through a level, with Recast and Detour.
#pragma once

#include <memory>
#include <vector>

#include "shared/world/body.hpp"
#include "shared/world/level.hpp"

// NOLINTBEGIN(readability-identifier-naming): Detour's names
class dtNavMesh;
class dtNavMeshQuery;
// NOLINTEND(readability-identifier-naming)

namespace nightshift::ai {

// Where a body of one build can walk, with every door open. Slow to make, and safe to share.
class NavMesh {
 public:
  NavMesh() = default;  // has no floor
  // Throws std::invalid_argument if the level has nowhere to walk.
  NavMesh(const Level& level, const Physique& physique);

  const dtNavMesh* detour() const { return mesh_.get(); }

 private:
  std::shared_ptr<dtNavMesh> mesh_;
};

// The working memory for searches, so one for each user.
class PathFinder {
 public:
  explicit PathFinder(NavMesh mesh);

  // Sets `corners` to the first few turning points of the shortest route. The last is the place
  // nearest to `to` that can be reached. It is empty if either end is far from any floor.
  void find(glm::vec3 from, glm::vec3 to, std::vector<glm::vec3>& corners) const;

 private:
  NavMesh mesh_;
  std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> query_;
};

}  // namespace nightshift::ai
