// Barycentric coordinates in a triangle projected along z.
#pragma once

#include <array>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <optional>

namespace nightshift::figure {

// Each corner's weight at a point. None if the point is outside, or the triangle is seen edge on.
inline std::optional<glm::vec3> shares_in(const std::array<glm::vec3, 3>& corners,
                                          glm::vec2 point) {
  glm::vec3 areas(0);
  for (int i = 0; i < 3; ++i) {
    const glm::vec2 from = glm::vec2(corners[static_cast<std::size_t>((i + 1) % 3)]) - point;
    const glm::vec2 to = glm::vec2(corners[static_cast<std::size_t>((i + 2) % 3)]) - point;
    areas[i] = from.x * to.y - from.y * to.x;
  }
  const float whole = areas.x + areas.y + areas.z;
  if (whole == 0 || areas.x * whole < 0 || areas.y * whole < 0 || areas.z * whole < 0)
    return std::nullopt;
  return areas / whole;
}

}  // namespace nightshift::figure
