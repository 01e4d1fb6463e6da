#include "tools/lab/report/level_map.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <limits>

#include "tools/lab/map/storeys.hpp"

namespace nightshift::lab {
namespace {

constexpr std::size_t max_storeys = 6;
constexpr float headroom = 2;          // surfaces nearer in height than this share a storey
constexpr float least_floor_side = 1;  // anything narrower is the top of a wall or a shelf
constexpr float knee_height = 0.5F;
constexpr float margin = 0.03F;  // of the long side

float top_of(const Block& block) { return block.at.y + block.size.y; }

// The largest surfaces claim their heights first, so that no table is taken for a storey.
std::vector<float> find_storeys(const Level& level) {
  if (!level.rooms.empty()) return storeys_of(level.rooms, max_storeys);
  std::vector<Block> floors = level.blocks;
  std::erase_if(floors, [](const Block& block) {
    return block.ramp || block.kind == "ceiling" ||
           std::min(block.size.x, block.size.z) < least_floor_side;
  });
  std::ranges::stable_sort(floors, std::greater(),
                           [](const Block& block) { return block.size.x * block.size.z; });
  std::vector<float> heights;
  for (const Block& floor : floors) {
    const auto near = [&](float height) { return std::abs(height - top_of(floor)) < headroom; };
    if (heights.size() < max_storeys && std::ranges::none_of(heights, near))
      heights.push_back(top_of(floor));
  }
  if (heights.empty()) heights.push_back(0);
  std::ranges::sort(heights);
  return heights;
}

}  // namespace

std::array<glm::vec3, 4> footprint(const Block& block) {
  const glm::vec2 ahead = heading(block.yaw);
  const glm::vec3 front = glm::vec3(ahead.x, 0, ahead.y) * (block.size.z / 2);
  const glm::vec3 right = glm::vec3(-ahead.y, 0, ahead.x) * (block.size.x / 2);
  return {block.at + front - right, block.at + front + right, block.at - front + right,
          block.at - front - right};
}

LevelMap::LevelMap(const Level& level) : storeys_(find_storeys(level)) {
  glm::vec2 low(std::numeric_limits<float>::max());
  glm::vec2 high = -low;
  for (const Block& block : level.blocks) {
    for (const glm::vec3 corner : footprint(block)) {
      low = glm::min(low, flat(corner));
      high = glm::max(high, flat(corner));
    }
  }
  frame(low, high);
}

LevelMap::LevelMap(glm::vec2 north_west, glm::vec2 south_east) : storeys_{0} {
  frame(north_west, south_east);
}

void LevelMap::frame(glm::vec2 low, glm::vec2 high) {
  const glm::vec2 border(std::max(high.x - low.x, high.y - low.y) * margin);
  const glm::vec2 extent = high - low + 2.0F * border;
  origin_ = low - border;
  scale_ = map_long_side / std::max(extent.x, extent.y);
  size_ = extent * scale_;
}

glm::vec2 LevelMap::project(glm::vec3 point) const {
  return glm::clamp((flat(point) - origin_) * scale_, glm::vec2(0), size_ - 1.0F);
}

std::size_t LevelMap::storey_of(glm::vec3 feet) const {
  const auto above = std::upper_bound(storeys_.begin() + 1, storeys_.end(), feet.y + headroom / 2);
  return static_cast<std::size_t>(above - storeys_.begin()) - 1;
}

Relief LevelMap::relief(const Block& block, std::size_t storey) const {
  const float bottom = block.at.y - storeys_[storey];
  const float top = top_of(block) - storeys_[storey];
  if (bottom >= headroom || block.kind == "ceiling") return Relief::unseen;
  if (top < -headroom / 2 && storey > 0) return Relief::below;
  if (block.ramp) return Relief::ramp;
  if (top <= 0.01F) return Relief::floor;
  if (top <= knee_height) return Relief::step;
  if (block.door) return Relief::door;
  return block.opaque && top >= headroom ? Relief::wall : Relief::furniture;
}

}  // namespace nightshift::lab
