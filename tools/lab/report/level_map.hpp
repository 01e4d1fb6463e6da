// The report's level map: a level seen from above, north up, with one sheet for each storey.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "shared/world/level.hpp"

namespace nightshift::lab {

// In the map's units, whatever the level's size in metres.
inline constexpr float map_long_side = 1000;

// The corners of a block's underside, in turn round it.
std::array<glm::vec3, 4> footprint(const Block& block);

// What a block is to someone who stands on a storey.
enum class Relief : std::uint8_t { unseen, below, floor, step, ramp, furniture, wall, door };

class LevelMap {
 public:
  explicit LevelMap(const Level& level);
  // One storey, between these corners.
  LevelMap(glm::vec2 north_west, glm::vec2 south_east);

  glm::vec2 size() const { return size_; }
  float units_per_metre() const { return scale_; }
  // The result is clamped to the sheet.
  glm::vec2 project(glm::vec3 point) const;

  // The storeys' heights, lowest first. There is at least one.
  const std::vector<float>& storeys() const { return storeys_; }
  std::size_t storey_of(glm::vec3 feet) const;
  Relief relief(const Block& block, std::size_t storey) const;

 private:
  void frame(glm::vec2 low, glm::vec2 high);

  glm::vec2 origin_{0};
  glm::vec2 size_{0};
  float scale_ = 1;
  std::vector<float> storeys_;
};

}  // namespace nightshift::lab
