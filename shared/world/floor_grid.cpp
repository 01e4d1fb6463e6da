#include "shared/world/floor_grid.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace nightshift::inline world {

FloorGrid::FloorGrid(std::span<const Box> boxes) {
  Box all = boxes.empty() ? Box{} : boxes.front();
  for (const Box& box : boxes) all = {glm::min(all.low, box.low), glm::max(all.high, box.high)};
  origin_ = all.low - margin;
  const glm::vec2 cell = (all.high + margin - origin_) / static_cast<float>(side);
  cells_per_metre_ = 1.0F / cell;

  const auto list_within = [&](const Box& area) {
    starts_.push_back(static_cast<std::uint32_t>(indices_.size()));
    for (std::size_t index = 0; index < boxes.size(); ++index) {
      const Box& box = boxes[index];
      if (box.low.x <= area.high.x && box.high.x >= area.low.x && box.low.y <= area.high.y &&
          box.high.y >= area.low.y) {
        indices_.push_back(static_cast<std::uint16_t>(index));
      }
    }
  };
  constexpr float reach = margin + 0.01F;  // and a little for rounding
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t column = 0; column < side; ++column) {
      const glm::vec2 corner = origin_ + cell * glm::vec2(column, row);
      list_within({corner - reach, corner + cell + reach});
    }
  }
  list_within(all);
  starts_.push_back(static_cast<std::uint32_t>(indices_.size()));
}

}  // namespace nightshift::inline world
