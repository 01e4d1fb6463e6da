#include "tools/lab/report/level_map.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <utility>

namespace nightshift::lab {

LevelMap::LevelMap(const Bounds& bounds, Storeys storeys) : storeys_(std::move(storeys)) {
  constexpr float margin = 0.03F;  // of the long side
  const glm::vec2 inside = bounds.south_east - bounds.north_west;
  const glm::vec2 border(std::max(inside.x, inside.y) * margin);
  const glm::vec2 extent = inside + 2.0F * border;
  origin_ = bounds.north_west - border;
  scale_ = map_long_side / std::max(extent.x, extent.y);
  size_ = extent * scale_;
}

glm::vec2 LevelMap::project(glm::vec2 point) const {
  return glm::clamp((point - origin_) * scale_, glm::vec2(0), size_ - 1.0F);
}

}  // namespace nightshift::lab
