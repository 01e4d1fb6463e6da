#include "client/scene/terrain.hpp"

#include <cmath>
#include <glm/common.hpp>

namespace nightshift::scene {
namespace {

constexpr float within_a_step = 0.45F;

// The point relative to the block's middle: x along its width, and y towards its front.
glm::vec2 in_block(const Block& block, glm::vec3 point) {
  const glm::vec2 front = heading(block.yaw);
  const glm::vec2 offset = flat(point - block.at);
  return {offset.y * front.x - offset.x * front.y, glm::dot(offset, front)};
}

float flat_gap(const Block& block, glm::vec3 point) {
  return glm::length(glm::max(glm::abs(in_block(block, point)) - flat(block.size) / 2.0F, 0.0F));
}

float top_at(const Block& block, glm::vec3 point) {
  const float rise = block.ramp ? in_block(block, point).y / block.size.z + 0.5F : 1;
  return block.at.y + block.size.y * rise;
}

// A cheap lower bound on `flat_gap`.
float least_gap(const Block& block, glm::vec3 point) {
  const glm::vec2 offset = glm::abs(flat(point - block.at));
  return std::max(offset.x, offset.y) - (block.size.x + block.size.z) / 2;
}

// A floor's text names its finish.
audio::SoundId footfall_of(const Block& floor) {
  if (floor.kind == "platform" || floor.text == "carpet" || floor.text == "boards")
    return audio::shared_sound("step_carpet");
  if (floor.text == "grating") return audio::shared_sound("step_metal");
  return floor.text == "concrete" ? audio::shared_sound("step_concrete")
                                  : audio::shared_sound("step_tile");
}

const Block* block_under(const Level& level, glm::vec3 feet) {
  const Block* highest = nullptr;
  for (const Block& block : level.blocks) {
    if (block.door || least_gap(block, feet) > 0 || flat_gap(block, feet) > 0) continue;
    const float top = top_at(block, feet);
    if (std::abs(top - feet.y) > within_a_step) continue;
    if (highest == nullptr || top > top_at(*highest, feet)) highest = &block;
  }
  return highest;
}

}  // namespace

float floor_height(const Level& level, glm::vec3 feet) {
  const Block* block = block_under(level, feet);
  return block != nullptr ? top_at(*block, feet) : feet.y;
}

audio::SoundId footfall_on(const Level& level, glm::vec3 feet) {
  for (const Zone& zone : level.zones) {
    if (zone.kind == "ball_pit" && flat_distance(zone.at, feet) < zone.radius &&
        std::abs(zone.at.y - feet.y) < within_a_step) {
      return audio::shared_sound("step_balls");
    }
  }
  const Block* block = block_under(level, feet);
  return block != nullptr ? footfall_of(*block) : audio::shared_sound("step_tile");
}

float clearance(const Level& level, const DoorSet& open_doors, glm::vec3 point) {
  float nearest = max_level_extent;
  std::size_t doors = 0;
  for (const Block& block : level.blocks) {
    if (block.door) ++doors;
    if (block.door && doors <= max_doors && open_doors[doors - 1]) continue;
    if (point.y < block.at.y || point.y > block.at.y + block.size.y) continue;
    if (least_gap(block, point) < nearest) nearest = std::min(nearest, flat_gap(block, point));
  }
  return nearest;
}

}  // namespace nightshift::scene
