// A spatial index that finds, among thousands of boxes, the few that overlap a given box.
//
// Space is sliced along each axis. Each slice has two rows with one bit per box: the boxes that
// start no later than the slice, and the boxes that end no sooner. A query is the AND of six such
// rows.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "shared/world/geometry.hpp"

namespace nightshift::inline world {

class BoxIndex {
 public:
  struct Box {
    glm::vec3 low;
    glm::vec3 high;
  };

  BoxIndex() = default;
  explicit BoxIndex(std::span<const Box> boxes);

  // Calls `test` with the number of each box that overlaps `box`, and of some that nearly do, until
  // it returns true.
  template <typename Test>
  bool any_near(const Box& box, Test test) const {
    std::array<const std::uint64_t*, 6> rows{};
    for (int axis = 0; axis < 3; ++axis) {
      const auto index = static_cast<std::size_t>(axis);
      rows[2 * index] = started_.data() + row_start(axis, box.high[axis]);
      rows[2 * index + 1] = unfinished_.data() + row_start(axis, box.low[axis]);
    }
    for (std::size_t word = 0; word < words_; ++word) {
      std::uint64_t bits = rows[0][word] & rows[1][word] & rows[2][word] & rows[3][word] &
                           rows[4][word] & rows[5][word];
      for (; bits != 0; bits &= bits - 1) {
        if (test(64 * word + static_cast<std::size_t>(std::countr_zero(bits)))) return true;
      }
    }
    return false;
  }

 private:
  static constexpr int slices = 128;

  std::size_t row_start(int axis, float place) const {
    const float slice = (place - origin_[axis]) * slices_per_metre_[axis];
    const int row = slice > 0 ? static_cast<int>(slice < slices - 1 ? slice : slices - 1) : 0;
    return static_cast<std::size_t>(axis * slices + row) * words_;
  }

  glm::vec3 origin_{0};
  glm::vec3 slices_per_metre_{0};
  std::size_t words_ = 0;  // in a row
  std::vector<std::uint64_t> started_;
  std::vector<std::uint64_t> unfinished_;
};

}  // namespace nightshift::inline world
