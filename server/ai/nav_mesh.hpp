// Finds walking routes through a level, with Recast and Detour.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "shared/world/body.hpp"
#include "shared/world/level.hpp"

// NOLINTBEGIN(readability-identifier-naming): Detour's names
class dtNavMesh;
class dtNavMeshQuery;
// NOLINTEND(readability-identifier-naming)

namespace nightshift::ai {

// Where a body of a given physique can walk, with every door open. The mesh is slow to build, and
// safe to share.
class NavMesh {
 public:
  NavMesh() = default;  // has no floor
  // Throws std::invalid_argument if the level has nowhere to walk.
  NavMesh(const Level& level, const Physique& physique);

  const dtNavMesh* detour() const { return mesh_.get(); }

 private:
  std::shared_ptr<dtNavMesh> mesh_;
};

// Holds the working memory for searches, so each user of a mesh needs a separate PathFinder.
class PathFinder {
 public:
  explicit PathFinder(NavMesh mesh);

  // Sets `corners` to the first few turning points of the shortest route. The last corner is the
  // reachable place nearest to `to`. `corners` is left empty if either end is far from any floor.
  void find(glm::vec3 from, glm::vec3 to, std::vector<glm::vec3>& corners) const;

  struct Measure {
    std::optional<float> length;  // none if the route ends more than a stride from either point
    int polygons = 0;             // how many the search visited
  };
  Measure measure(glm::vec3 from, glm::vec3 to) const;

 private:
  struct Search {
    std::size_t points = 0;
    int polygons = 0;
  };
  // Sets `points` to the start of the shortest route, and then as many of its corners as fit.
  Search search(glm::vec3 from, glm::vec3 to, std::span<glm::vec3> points) const;

  NavMesh mesh_;
  std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> query_;
};

}  // namespace nightshift::ai
