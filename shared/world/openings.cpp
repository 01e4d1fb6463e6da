#include "shared/world/openings.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace nightshift::inline world {
namespace {

void add_openings(const Room& first, const Room& second, const Solids& solids,
                  const Physique& physique, std::vector<Opening>& openings) {
  constexpr float stride = 0.1F;
  const glm::vec3 low = glm::max(first.low, second.low);
  const glm::vec3 size = glm::min(first.high, second.high) - low;
  if (size.y < physique.height || std::abs(std::min(size.x, size.z)) > stride) return;
  const glm::vec2 wall = size.x > size.z ? glm::vec2(1, 0) : glm::vec2(0, 1);
  const int strides = static_cast<int>(std::max(size.x, size.z) / stride);
  const DoorSet open = DoorSet().set();
  int width = 0;
  for (int step = 0; step <= strides; ++step) {
    const glm::vec3 feet = along(low, wall, static_cast<float>(step) * stride);
    if (step < strides && !solids.overlaps(feet, physique, open) &&
        std::abs(solids.ground(feet, physique, open) - feet.y) < physique.step_height) {
      ++width;
    } else if (width > 0) {
      openings.push_back({along(feet, wall, -stride * static_cast<float>(width + 1) / 2), wall,
                          stride * static_cast<float>(width)});
      width = 0;
    }
  }
}

}  // namespace

std::vector<Opening> openings_in(const Level& level, const Physique& physique) {
  const Solids solids(level);
  std::vector<Opening> openings;
  for (std::size_t first = 0; first < level.rooms.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second)
      add_openings(level.rooms[first], level.rooms[second], solids, physique, openings);
  }
  return openings;
}

Ways ways_through(const Level& level, Physique physique, const std::vector<Opening>& openings) {
  Level marked{.blocks = level.blocks, .rooms = level.rooms};
  for (const auto& [middle, wall, play] : openings) {
    for (const float out : {0.0F, -doorstep, doorstep})
      marked.markers.push_back({"way", along(middle, {wall.y, wall.x}, out)});
  }
  for (const Block& block : level.blocks) {
    if (!block.ramp) continue;
    const glm::vec2 uphill = heading(block.yaw);
    const glm::vec3 top = block.at + glm::vec3(0, block.size.y, 0);
    marked.markers.push_back({"way", along(block.at, uphill, -block.size.z / 2)});
    marked.markers.push_back({"way", along(top, uphill, block.size.z / 2)});
  }
  physique.radius += elbow_room;
  return {marked, physique};
}

}  // namespace nightshift::inline world
