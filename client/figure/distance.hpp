// Signed distances to simple solids, negative inside, and soft ways to combine them.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <glm/geometric.hpp>

#include "client/figure/tube.hpp"

namespace nightshift::figure {

// A solid, as the distance to its surface.
using Field = std::function<float(glm::vec3)>;

// Exact on the surface, and a good approximation near it.
inline float ellipsoid(glm::vec3 point, glm::vec3 middle, glm::vec3 radii) {
  const glm::vec3 scaled = (point - middle) / radii;
  const float reach = std::max(glm::length(scaled), 1e-4F);
  return (reach - 1) * reach / std::max(glm::length(scaled / radii), 1e-4F);
}

// A rod with round ends.
inline float capsule(glm::vec3 point, Knot from, Knot to) {
  const glm::vec3 axis = to.at - from.at;
  const float share =
      std::clamp(glm::dot(point - from.at, axis) / glm::dot(axis, axis), 0.0F, 1.0F);
  return glm::distance(point, from.at + axis * share) - std::lerp(from.radius, to.radius, share);
}

// The smooth union of two solids, with a fillet about `softness` wide where they meet.
inline float join(float a, float b, float softness) {
  const float overlap = std::max(1 - std::abs(a - b) / softness, 0.0F);
  return std::min(a, b) - overlap * overlap * softness / 4;
}

inline float carve(float solid, float hole, float softness) {
  return -join(-solid, hole, softness);
}

// The same point on the side where x is positive, for shapes that come in pairs.
inline glm::vec3 folded(glm::vec3 point) { return {std::abs(point.x), point.y, point.z}; }

// Where a ray from outside meets the solid.
inline glm::vec3 land_on(const Field& field, glm::vec3 from, glm::vec3 direction) {
  constexpr int steps = 32;
  constexpr float caution = 0.7F;  // the distances are estimates
  for (int step = 0; step < steps; ++step) from += direction * field(from) * caution;
  return from;
}

}  // namespace nightshift::figure
