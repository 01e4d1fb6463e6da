#include "server/bots/skills/lookouts.hpp"

#include <cmath>

namespace nightshift::bots {
namespace {

constexpr float lookout_spacing = 3;

// Adds a grid of lookouts on top of a block, if the block is large enough to be a floor.
void add_lookouts(const Block& block, std::vector<glm::vec3>& points) {
  const int across = static_cast<int>(std::round(block.size.x / lookout_spacing));
  const int along = static_cast<int>(std::round(block.size.z / lookout_spacing));
  const glm::vec2 front = heading(block.yaw);
  const glm::vec2 right(-front.y, front.x);
  const auto share = [](int index, int count) {
    return (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
  };
  for (int i = 0; i < across; ++i) {
    for (int j = 0; j < along; ++j) {
      const glm::vec2 offset = right * (block.size.x * (share(i, across) - 0.5F)) +
                               front * (block.size.z * (share(j, along) - 0.5F));
      const float rise = block.size.y * (block.ramp ? share(j, along) : 1);
      points.push_back(block.at + glm::vec3(offset.x, rise, offset.y));
    }
  }
}

}  // namespace

std::vector<glm::vec3> lookouts_in(const Level& level, const Solids& solids,
                                   const Physique& physique) {
  std::vector<glm::vec3> lookouts;
  for (const Block& block : level.blocks) {
    if (block.kind != "ceiling") add_lookouts(block, lookouts);
  }
  std::erase_if(lookouts, [&](glm::vec3 point) { return solids.overlaps(point, physique, {}); });
  return lookouts;
}

}  // namespace nightshift::bots
