// A uniform grid that finds, among many boxes, the few near a point on the floor plan.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "shared/world/geometry.hpp"

namespace nightshift::inline world {

class FloorGrid {
 public:
  struct Box {
    glm::vec2 low;
    glm::vec2 high;
  };

  FloorGrid() = default;
  explicit FloorGrid(std::span<const Box> boxes);

  // The indices, in order, of all the boxes within `reach` of the point, and possibly of others.
  std::span<const std::uint16_t> near(glm::vec2 point, float reach) const {
    const glm::vec2 place = (point - origin_) * cells_per_metre_;
    const bool covered = reach <= margin && place.x >= 0 && place.y >= 0 &&
                         place.x < static_cast<float>(side) && place.y < static_cast<float>(side);
    const std::size_t list =
        covered ? static_cast<std::size_t>(place.y) * side + static_cast<std::size_t>(place.x)
                : side * side;
    return {indices_.data() + starts_[list], indices_.data() + starts_[list + 1]};
  }

 private:
  // The number of cells is fixed and their size varies, so that no level makes a huge grid.
  static constexpr std::size_t side = 32;
  static constexpr float margin = 1;

  glm::vec2 origin_{0};
  glm::vec2 cells_per_metre_{0};
  // A list of boxes for each cell, followed by a list of every box, all concatenated.
  std::vector<std::uint16_t> indices_;
  std::vector<std::uint32_t> starts_;
};

}  // namespace nightshift::inline world
