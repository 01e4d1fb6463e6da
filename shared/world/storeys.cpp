#include "shared/world/storeys.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <map>
#include <utility>

#include "shared/world/furnishings.hpp"

namespace nightshift::inline world {
namespace {

constexpr float headroom = 2;  // storeys are at least this far apart
constexpr float sunken = 1;    // anything less deep than this still belongs to the storey
constexpr float flush = 0.05F;
constexpr float knee_level = 0.5F;
constexpr float eye_level = 1.7F;
constexpr float narrowest_slab = 1.5F;

float top_of(const Block& block) { return block.at.y + block.size.y; }

bool is_slab(const Block& block) {
  if (block.ramp || block.door || block.kind == "ceiling") return false;
  const float breadth = std::min(block.size.x, block.size.z);
  return block.kind == "floor" || breadth >= std::max(narrowest_slab, 2 * block.size.y);
}

// The heights that might be storeys, the likeliest first: the rooms from the lowest, or else the
// slabs from the largest, so that no table is taken for a storey.
std::vector<float> candidate_heights(const Level& level) {
  std::map<float, float> area_by_height;
  for (const Room& room : level.rooms) area_by_height[room.low.y] = 0;
  for (const Block& block : level.blocks) {
    if (level.rooms.empty() && is_slab(block))
      area_by_height[top_of(block)] += block.size.x * block.size.z;
  }
  std::vector<float> heights;
  heights.reserve(area_by_height.size());
  for (const auto& [height, area] : area_by_height) heights.push_back(height);
  std::ranges::sort(heights, {},
                    [&](float height) { return std::pair(-area_by_height.at(height), height); });
  return heights;
}

}  // namespace

Storeys::Storeys(const Level& level) {
  std::vector<float> found;
  for (const float height : candidate_heights(level)) {
    const auto crowds = [&](float other) { return std::abs(height - other) < headroom; };
    if (found.size() < most && std::ranges::none_of(found, crowds)) found.push_back(height);
  }
  std::ranges::sort(found);
  if (!found.empty()) heights_ = std::move(found);
}

// The middle of an exit is well above the floor, so the nearest storey would be the wrong one.
std::size_t Storeys::storey_of(glm::vec3 point) const {
  const auto above = std::upper_bound(heights_.begin() + 1, heights_.end(), point.y + sunken / 2);
  return static_cast<std::size_t>(above - heights_.begin()) - 1;
}

Relief Storeys::relief(const Block& block, std::size_t storey) const {
  const float rise = top_of(block) - heights_[storey];
  if (block.at.y >= heights_[storey] + headroom - flush || block.kind == "ceiling")
    return Relief::unseen;
  if (rise < -sunken) return Relief::below;
  if (block.ramp) return Relief::ramp;
  // The walls of the storey below reach up to this one, and are no part of its floor.
  if (rise <= flush) return is_slab(block) ? Relief::floor : Relief::unseen;
  if (block.door && !can_fall(block)) return Relief::door;
  if (rise <= knee_level || is_slab(block)) return Relief::platform;
  return block.opaque && rise > eye_level ? Relief::wall : Relief::furniture;
}

std::array<glm::vec2, 4> footprint(const Block& block) {
  const glm::vec2 facing = heading(block.yaw);
  const glm::vec2 front = facing * (block.size.z / 2);
  const glm::vec2 right = glm::vec2(-facing.y, facing.x) * (block.size.x / 2);
  const glm::vec2 at = flat(block.at);
  return {at - right - front, at + right - front, at + right + front, at - right + front};
}

Bounds bounds_of(const Level& level) {
  glm::vec2 north_west = level.blocks.empty() ? glm::vec2(0) : flat(level.blocks.front().at);
  glm::vec2 south_east = north_west;
  for (const Block& block : level.blocks) {
    for (const glm::vec2 corner : footprint(block)) {
      north_west = glm::min(north_west, corner);
      south_east = glm::max(south_east, corner);
    }
  }
  return {north_west, glm::max(south_east, north_west + 1.0F)};
}

}  // namespace nightshift::inline world
