// What bots work out from a briefing.
#pragma once

#include <any>
#include <functional>
#include <string>
#include <vector>

#include "server/ai/nav_mesh.hpp"
#include "shared/world/solids.hpp"
#include "shared/world/view.hpp"

namespace nightshift::bots {

// It is slow to make, so bots in the same level share one.
struct FloorPlan {
  // Fills in what one mode's bots need to know of a level.
  using Study = std::function<void(FloorPlan&)>;

  FloorPlan(const Briefing& briefing, const Study& study);

  glm::vec3 floor_under(glm::vec3 point) const {
    return {point.x, solids.ground(point, physique, {}), point.z};
  }

  std::string mode;
  Level level;  // a client's copy, with a marker for each lookout, door and obstacle
  Physique physique;
  Solids solids;
  ai::NavMesh mesh;
  std::vector<glm::vec3> lookouts;  // search points on every floor, a few steps apart
  std::any mode_map;                // whatever else the mode's bots have learnt
};

// A study for bots that search a level on foot. `has_gates` is as NavMesh takes it.
void study_floors(FloorPlan& plan, bool has_gates);

}  // namespace nightshift::bots
