// What a script's `world` answers from. Doors count as shut for sight and as open for paths, so
// that no answer gives away a player who has opened one.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "server/ai/nav_mesh.hpp"
#include "shared/world/solids.hpp"

namespace nightshift::ai {

struct World {
  const Level& level;
  const Solids& solids;
  const Physique& physique;  // of the body that the script controls
  float eye_height = 0;      // above both ends of a line of sight
  float floor = 0;           // the height of a point that has no y
  const std::map<std::string, double>& numbers;
  std::function<PathFinder::Measure(glm::vec3 from, glm::vec3 to)> measure_path;
  std::function<bool(glm::vec3 feet)> is_in_beam;
};

}  // namespace nightshift::ai
