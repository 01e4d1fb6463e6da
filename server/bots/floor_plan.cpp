#include "server/bots/floor_plan.hpp"

#include "server/bots/skills/lookouts.hpp"
#include "shared/world/furnishings.hpp"

namespace nightshift::bots {
namespace {

// Whether a block is too high to step onto, and small enough to run round.
bool is_obstacle(const Block& block, const Physique& physique) {
  constexpr float longest = 10;
  return block.size.y > physique.step_height && std::max(block.size.x, block.size.z) <= longest &&
         !block.ramp && (!block.door || can_fall(block)) && block.kind != "wall" &&
         block.kind != "floor" && block.kind != "ceiling";
}

}  // namespace

FloorPlan::FloorPlan(const Briefing& briefing, const Study& study)
    : mode(briefing.mode), level(briefing.level), physique(briefing.player), solids(level) {
  study(*this);
  for (const glm::vec3 lookout : lookouts) level.markers.push_back({"lookout", lookout});
  for (const Block& block : level.blocks) {
    if (block.door && !can_fall(block)) level.markers.push_back({"door", block.at, block.yaw});
    if (is_obstacle(block, physique)) level.markers.push_back({"obstacle", block.at, block.yaw});
  }
}

void study_floors(FloorPlan& plan, bool has_gates) {
  plan.mesh = ai::NavMesh(plan.level, plan.physique, has_gates);
  plan.lookouts = lookouts_in(plan.level, plan.solids, plan.physique);
}

}  // namespace nightshift::bots
