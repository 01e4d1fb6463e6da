#include "shared/world/furnishings.hpp"

#include <glm/common.hpp>

namespace nightshift::inline world {
namespace {

// A body that is as wide as Grinny, which has to reach the front too. The size is fixed, so that
// tuning cannot renumber the hideouts.
constexpr Physique searcher{.radius = 0.4F, .height = 1.75F, .step_height = 0.35F};
constexpr float standing_gap = 0.5F;

std::string_view hideout_in(const Block& block) {
  if (block.kind == "lockers") return hideout_kind::locker;
  return block.kind == "party_table" || block.kind == "workbench" ? hideout_kind::table : "";
}

}  // namespace

std::vector<Hideout> hideouts_in(const Level& level, const Solids& solids) {
  std::vector<Hideout> hideouts;
  for (const Block& block : level.blocks) {
    const std::string_view kind = hideout_in(block);
    const auto opens_towards = [&](float yaw) {
      const std::optional<glm::vec3> front = solids.standing_room(
          along(block.at, heading(yaw), block.size.z / 2 + standing_gap), searcher);
      if (front) hideouts.push_back({kind, block.at, *front, wrap_angle(yaw)});
      return front.has_value();
    };
    if (!kind.empty() && !opens_towards(block.yaw) && kind == hideout_kind::table)
      opens_towards(block.yaw + pi);
  }
  for (const Zone& zone : level.zones) {
    if (zone.kind != hideout_kind::ball_pit) continue;
    if (const std::optional<glm::vec3> middle = solids.standing_room(zone.at, searcher))
      hideouts.push_back({hideout_kind::ball_pit, *middle, *middle});
  }
  return hideouts;
}

float distance_to_block(const Block& block, glm::vec3 point) {
  const glm::vec2 front = heading(block.yaw);
  const glm::vec2 offset = flat(point - block.at);
  const glm::vec2 local(glm::dot(offset, {-front.y, front.x}), glm::dot(offset, front));
  return glm::length(glm::max(glm::abs(local) - flat(block.size) / 2.0F, 0.0F));
}

}  // namespace nightshift::inline world
