// Points in a level, filed by the square of the floor plan that each is over.
#pragma once

#include <cstdint>
#include <glm/common.hpp>
#include <glm/ext/vector_int2.hpp>
#include <vector>

#include "shared/world/storeys.hpp"

namespace nightshift::lab::survey {

class PointGrid {
 public:
  static constexpr float spacing = 0.25F;  // a square's side

  // Covers the level's blocks, and a body that overhangs them.
  explicit PointGrid(const Level& level) {
    const Bounds bounds = bounds_of(level);
    origin_ = glm::clamp(bounds.north_west, -max_level_extent, max_level_extent) - 1.0F;
    const glm::vec2 end = glm::clamp(bounds.south_east, -max_level_extent, max_level_extent) + 1.0F;
    squares_ = glm::ivec2((end - origin_) / spacing) + 1;
    first_.resize(index_of({0, squares_.y}), none);
  }

  const std::vector<glm::vec3>& points() const { return points_; }

  glm::ivec2 square_of(glm::vec3 point) const {
    return glm::floor((flat(point) - origin_) / spacing);
  }
  glm::vec2 middle_of(glm::ivec2 square) const {
    return origin_ + (glm::vec2(square) + 0.5F) * spacing;
  }

  // A point outside the grid is ignored.
  void add(glm::vec3 point) {
    if (!covers(square_of(point))) return;
    std::uint32_t& first = first_[index_of(square_of(point))];
    next_.push_back(first);
    first = static_cast<std::uint32_t>(points_.size());
    points_.push_back(point);
  }

  // Whether `test` holds for the index of any point in a square.
  template <typename Test>
  bool any_in(glm::ivec2 square, const Test& test) const {
    if (!covers(square)) return false;
    for (std::uint32_t index = first_[index_of(square)]; index != none; index = next_[index]) {
      if (test(std::size_t{index})) return true;
    }
    return false;
  }

  // Likewise for the points within `reach` on the floor plan, and less than `rise` above or below.
  template <typename Test>
  bool any_near(glm::vec3 point, float reach, float rise, const Test& test) const {
    const auto passes = [&](std::size_t index) {
      return std::abs(points_[index].y - point.y) < rise &&
             flat_distance(points_[index], point) <= reach && test(index);
    };
    if (any_in(square_of(point), passes)) return true;
    const glm::ivec2 low = square_of(point - reach);
    const glm::ivec2 high = square_of(point + reach);
    for (int row = low.y; row <= high.y; ++row) {
      for (int column = low.x; column <= high.x; ++column) {
        if (any_in({column, row}, passes)) return true;
      }
    }
    return false;
  }

  bool any_near(glm::vec3 point, float reach, float rise) const {
    return any_near(point, reach, rise, [](std::size_t) { return true; });
  }

 private:
  static constexpr std::uint32_t none = ~0U;

  bool covers(glm::ivec2 square) const {
    return square.x >= 0 && square.y >= 0 && square.x < squares_.x && square.y < squares_.y;
  }
  std::size_t index_of(glm::ivec2 square) const {
    return static_cast<std::size_t>(square.y) * static_cast<std::size_t>(squares_.x) +
           static_cast<std::size_t>(square.x);
  }

  glm::vec2 origin_{0};
  glm::ivec2 squares_{0};
  std::vector<glm::vec3> points_;
  // Each square's points are a linked list of indices.
  std::vector<std::uint32_t> first_;
  std::vector<std::uint32_t> next_;
};

}  // namespace nightshift::lab::survey
