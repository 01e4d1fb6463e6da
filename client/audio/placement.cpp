#include "client/audio/placement.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace nightshift::audio {
namespace {

// Stereo cannot distinguish front from back, so the head's shadowing of treble is exaggerated.
constexpr float treble_behind = 0.2F;
// Extra gain to make up for the lost treble, so that a sound behind does not seem farther away.
constexpr float lift_behind = 0.35F;
constexpr float treble_halving_distance = 30;  // metres
// Nearer than this, a sound moves into the head rather than jumping from ear to ear.
constexpr float head_radius = 0.3F;

// Indexed by Loudness. Lost treble also marks a sound as behind the listener, so the grades differ
// mostly in level and share of echo, and each keeps some treble to lose.
constexpr std::array<Placement, 4> grades{{
    {.direct = 0.74F, .treble = 1, .echo = 0.5F},
    {.direct = 0.37F, .treble = 0.85F, .echo = 0.45F},
    {.direct = 0.21F, .treble = 0.3F, .echo = 0.2F},
    {.direct = 0.1F, .treble = 0.22F, .echo = 0.17F},
}};

// Converts an offset from the listener to the axes of `Placement::direction`.
glm::vec3 direction_of(const scene::Camera& listener, glm::vec3 offset) {
  const glm::vec3 forward = view_direction(listener.yaw, listener.pitch);
  const glm::vec3 right = view_direction(listener.yaw - pi / 2, 0);
  const glm::vec3 up = glm::cross(right, forward);
  return glm::vec3(glm::dot(offset, right), glm::dot(offset, up), -glm::dot(offset, forward)) /
         glm::length(offset);
}

Placement shadowed_by_head(Placement placement) {
  const float behind = std::max(placement.direction.z, 0.0F);
  placement.direct = std::min(placement.direct * (1 + lift_behind * behind), 1.0F);
  placement.treble *= std::pow(treble_behind, behind);
  return placement;
}

}  // namespace

Placement place(const scene::Camera& listener, glm::vec3 position, float reach) {
  const glm::vec3 offset = position - listener.eye;
  const float distance = glm::length(offset);
  if (!std::isfinite(distance)) return {.direct = 0, .echo = 0};
  if (distance < head_radius) return {};

  const float direct = reach / std::max(distance, reach);
  return shadowed_by_head({
      .direction = direction_of(listener, offset),
      .direct = direct,
      .treble = std::exp2(-distance / treble_halving_distance),
      // The echo weakens more slowly than the direct sound, so their ratio conveys distance at any
      // volume setting.
      .echo = std::sqrt(direct),
  });
}

Placement place(const scene::Camera& listener, glm::vec3 position, Loudness grade) {
  Placement placement = grades.at(static_cast<std::size_t>(grade));
  const glm::vec3 offset = position - listener.eye;
  const float distance = glm::length(offset);
  if (std::isfinite(distance) && distance >= head_radius)
    placement.direction = direction_of(listener, offset);
  return shadowed_by_head(placement);
}

Placement muffled(Placement placement, float amount) {
  placement.direct *= std::lerp(1.0F, 0.85F, amount);
  placement.treble *= std::pow(0.18F, amount);
  placement.echo *= std::lerp(1.0F, 0.4F, amount);
  return placement;
}

}  // namespace nightshift::audio
