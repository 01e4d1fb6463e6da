#include "shared/levels/plan/wall_space.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace nightshift::levels::plan {
namespace {

using glm::vec2;

constexpr float margin = 0.2F;

bool crowds(const Block& a, const Block& b) {
  if (a.at.y >= b.at.y + b.size.y || b.at.y >= a.at.y + a.size.y) return false;
  const vec2 gap = glm::abs(flat(a.at - b.at)) - reach_of(a) - reach_of(b);
  return gap.x < margin && gap.y < margin;
}

}  // namespace

vec2 reach_of(const Block& block) {
  const vec2 front = glm::abs(heading(block.yaw));
  return (vec2(front.y, front.x) * block.size.x + front * block.size.z) / 2.0F;
}

bool hang(Block thing, const Layout& layout, const Chamber& chamber, const Wall& wall, float along,
          Level& level) {
  const float from = along - thing.size.x / 2 - margin;
  const float to = along + thing.size.x / 2 + margin;
  const float floor =
      std::max(chamber.floor_at(wall.point(from, 0)), chamber.floor_at(wall.point(to, 0)));
  thing.at = wall.point(along, floor + thing.at.y);
  thing.yaw = wall.yaw();
  const auto in_the_way = [&](const Block& other) { return crowds(thing, other); };
  const auto covers = [&](std::size_t index) {
    const Opening& opening = layout.openings[index];
    return opening.in(wall) && opening.from < to && opening.to > from;
  };
  if (from < wall.from || to > wall.to || thing.at.y + thing.size.y > chamber.ceiling + 0.01F ||
      std::ranges::any_of(chamber.openings, covers) ||
      std::ranges::any_of(level.blocks, in_the_way) ||
      std::ranges::any_of(level.decor, in_the_way)) {
    return false;
  }
  level.decor.push_back(std::move(thing));
  return true;
}

}  // namespace nightshift::levels::plan
