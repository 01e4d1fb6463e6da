// The report's level map: a level seen from above, north up, with one sheet for each storey.
#pragma once

#include "shared/world/storeys.hpp"

namespace nightshift::lab {

// In the map's units, whatever the level's size in metres.
inline constexpr float map_long_side = 1000;

class LevelMap {
 public:
  explicit LevelMap(const Level& level) : LevelMap(bounds_of(level), Storeys(level)) {}
  explicit LevelMap(const Bounds& bounds, Storeys storeys = {});

  glm::vec2 size() const { return size_; }
  float units_per_metre() const { return scale_; }
  // The result is clamped to the sheet.
  glm::vec2 project(glm::vec2 point) const;
  glm::vec2 project(glm::vec3 point) const { return project(flat(point)); }

  const Storeys& storeys() const { return storeys_; }
  std::size_t storey_of(glm::vec3 feet) const { return storeys_.storey_of(feet); }

 private:
  glm::vec2 origin_{0};
  glm::vec2 size_{0};
  float scale_ = 1;
  Storeys storeys_;
};

}  // namespace nightshift::lab
