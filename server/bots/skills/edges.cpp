#include "server/bots/skills/edges.hpp"

#include <algorithm>
#include <cmath>

#include "shared/world/movement.hpp"

namespace nightshift::bots {
namespace {

// How far a body goes at full speed until the bot's next view, and then in stopping.
float stopping_distance(const Physique& physique) {
  constexpr float seconds_between_views = 0.1F;
  return physique.speed * (seconds_between_views + physique.speed / (2 * physique.acceleration));
}

// A quick test that settles most ticks: one block lies under all that is within `reach`.
bool is_amid_floor(const Level& level, glm::vec3 feet, float reach) {
  return std::ranges::any_of(level.blocks, [&](const Block& block) {
    return std::abs(feet.x - block.at.x) + reach <= block.size.x / 2 &&
           std::abs(feet.z - block.at.z) + reach <= block.size.z / 2 &&
           block.at.y + block.size.y <= feet.y + contact_tolerance && block.yaw == 0 && !block.door;
  });
}

// Tries the input on a body that takes long strides, so that walls stop it as they would the bot.
bool leads_over_edge(const FloorPlan& plan, glm::vec3 feet, const Input& input, float reach) {
  constexpr float most_strides = 64;
  const float strides = std::clamp(std::ceil(reach / plan.physique.radius), 1.0F, most_strides);
  Physique strider = plan.physique;
  strider.speed = reach / strides / tick_seconds;
  strider.acceleration = 2 * strider.speed / tick_seconds;
  const DoorSet open = DoorSet().set();  // a door may open at any time
  Body body{.position = feet};
  for (int left = static_cast<int>(strides); left > 0; --left) {
    move_player(body, input, strider, {plan.solids, open, {}});
    if (plan.solids.ground(body.position, strider, open) <= -max_level_extent) return true;
  }
  return false;
}

}  // namespace

Input stop_at_edges(const FloorPlan& plan, glm::vec3 feet, Input input) {
  // Rooms have walls all round, and so has a maze, for which bots have no mesh.
  const bool is_walled = plan.mesh.detour() == nullptr || !plan.level.rooms.empty();
  const float reach = stopping_distance(plan.physique);
  if (is_walled || is_amid_floor(plan.level, feet, reach)) return input;
  if (leads_over_edge(plan, feet, input, reach)) input.forward = input.strafe = 0;
  return input;
}

}  // namespace nightshift::bots
