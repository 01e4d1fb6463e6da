#include "client/audio/placement.hpp"

#include <algorithm>
#include <cmath>

namespace nightshift::audio {
namespace {

// Two speakers cannot tell front from back, so the shadow of the head is exaggerated.
constexpr float treble_behind = 0.2F;
// Makes up for the lost treble: what is behind must not seem farther off than it is.
constexpr float lift_behind = 0.35F;
constexpr float treble_halving_distance = 30;  // metres
// Nearer than this, a sound moves into the head rather than jumping from ear to ear.
constexpr float head_radius = 0.3F;

}  // namespace

Placement place(const Camera& listener, glm::vec3 position, float reach) {
  const glm::vec3 offset = position - listener.eye;
  const float distance = glm::length(offset);
  if (!std::isfinite(distance)) return {.direct = 0, .echo = 0};
  if (distance < head_radius) return {};

  const glm::vec3 forward = view_direction(listener.yaw, listener.pitch);
  const glm::vec3 right = view_direction(listener.yaw - pi / 2, 0);
  const glm::vec3 up = glm::cross(right, forward);
  const glm::vec3 direction =
      glm::vec3(glm::dot(offset, right), glm::dot(offset, up), -glm::dot(offset, forward)) /
      distance;

  const float direct = reach / std::max(distance, reach);
  const float behind = std::max(direction.z, 0.0F);
  return {
      .direction = direction,
      .direct = std::min(direct * (1 + lift_behind * behind), 1.0F),
      .treble = std::pow(treble_behind, behind) * std::exp2(-distance / treble_halving_distance),
      // Echoes weaken more slowly, so their share tells distance whatever the volume is set to.
      .echo = std::sqrt(direct),
  };
}

}  // namespace nightshift::audio
