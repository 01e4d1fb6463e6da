#include "shared/world/box_index.hpp"

#include <glm/common.hpp>

namespace nightshift::inline world {

BoxIndex::BoxIndex(std::span<const Box> boxes)
    : words_((boxes.size() + 63) / 64), started_(words_ * 3 * slices), unfinished_(started_) {
  Box all = boxes.empty() ? Box{} : boxes.front();
  for (const Box& box : boxes) all = {glm::min(all.low, box.low), glm::max(all.high, box.high)};
  origin_ = all.low;
  slices_per_metre_ = float{slices} / glm::max(all.high - all.low, 1.0F);

  for (int axis = 0; axis < 3; ++axis) {
    for (std::size_t index = 0; index < boxes.size(); ++index) {
      const std::uint64_t bit = std::uint64_t{1} << (index % 64);
      started_[row_start(axis, boxes[index].low[axis]) + index / 64] |= bit;
      unfinished_[row_start(axis, boxes[index].high[axis]) + index / 64] |= bit;
    }
    const std::size_t first = static_cast<std::size_t>(axis) * slices * words_;
    const std::size_t last = first + slices * words_ - 1;
    for (std::size_t step = words_; step < slices * words_; ++step) {
      started_[first + step] |= started_[first + step - words_];
      unfinished_[last - step] |= unfinished_[last - step + words_];
    }
  }
}

}  // namespace nightshift::inline world
