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
  // With `gates`, doors can be barred later, and those that are furniture start barred.
  NavMesh(const Level& level, const Physique& physique, bool gates = false);

  // A copy in which no route goes through these doors. The mesh must have been built with gates.
  NavMesh barring(const DoorSet& doors) const;
  const DoorSet& barred() const { return barred_; }

  const dtNavMesh* detour() const { return mesh_.get(); }

 private:
  // A polygon on which a body would touch a door.
  struct Threshold {
    std::size_t door;
    int polygon;
  };
  void find_thresholds(const Level& level, const Physique& physique);

  std::shared_ptr<dtNavMesh> mesh_;
  std::vector<Threshold> thresholds_;
  DoorSet barred_;
};

// Holds the working memory for searches, so each user of a mesh needs a separate PathFinder.
class PathFinder {
 public:
  explicit PathFinder(NavMesh mesh);

  // Keeps routes out of these doors, and lets them through all others.
  void bar(const DoorSet& doors);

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
  void prepare_query();
  // Sets `points` to the start of the shortest route, and then as many of its corners as fit.
  Search search(glm::vec3 from, glm::vec3 to, std::span<glm::vec3> points) const;

  NavMesh mesh_;
  std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> query_;
};

}  // namespace nightshift::ai
