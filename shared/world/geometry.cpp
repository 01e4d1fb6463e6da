#include "shared/world/geometry.hpp"

#include <algorithm>
#include <cmath>

// Only operations that IEEE 754 defines exactly are used here: + - * / and the remainder.

namespace nightshift::inline world {
namespace {

// Taylor's series, for an angle within a quarter turn of zero.
float sine_near_zero(float x) {
  const float x2 = x * x;
  const float tail = 1.0F / 362880 - x2 * (1.0F / 39916800.0F);
  return x * (1 + x2 * (-1.0F / 6 + x2 * (1.0F / 120 + x2 * (-1.0F / 5040 + x2 * tail))));
}

// For a ratio from 0 to 1. Above tan(pi/8) the series converges slowly, so there it is expanded
// about pi/4.
float arctangent_of_ratio(float ratio) {
  const bool shifted = ratio > 0.41421356F;
  const float x = shifted ? (ratio - 1) / (ratio + 1) : ratio;
  const float x2 = x * x;
  const float tail = 1.0F / 9 + x2 * (-1.0F / 11 + x2 * (1.0F / 13));
  const float series = x * (1 + x2 * (-1.0F / 3 + x2 * (1.0F / 5 + x2 * (-1.0F / 7 + x2 * tail))));
  return shifted ? pi / 4 + series : series;
}

}  // namespace

float wrap_angle(float angle) {
  if (std::abs(angle) <= pi) return angle;
  // Up to here the subtraction is exact, so it gives what the much slower remainder would.
  if (std::abs(angle) < 2.9F * pi) return angle - std::copysign(2 * pi, angle);
  return std::remainder(angle, 2 * pi);
}

float sine(float angle) {
  const float x = wrap_angle(angle);
  return sine_near_zero(std::abs(x) <= pi / 2 ? x : std::copysign(pi, x) - x);
}

float cosine(float angle) {
  const float x = std::abs(wrap_angle(angle));
  // Exact at zero, so that an unturned box keeps its exact size.
  return x == 0 ? 1 : sine_near_zero(pi / 2 - x);
}

float arctangent(float y, float x) {
  const float across = std::abs(x);
  const float up = std::abs(y);
  if (across == 0 && up == 0) return 0;
  const float acute =
      up <= across ? arctangent_of_ratio(up / across) : pi / 2 - arctangent_of_ratio(across / up);
  return std::copysign(x < 0 ? pi - acute : acute, y);
}

glm::vec2 heading(float yaw) { return {-sine(yaw), -cosine(yaw)}; }

glm::vec3 view_direction(float yaw, float pitch) {
  const glm::vec2 ahead = heading(yaw) * cosine(pitch);
  return {ahead.x, sine(pitch), ahead.y};
}

float bearing(glm::vec3 from, glm::vec3 to) { return arctangent(from.x - to.x, from.z - to.z); }

float turn_towards(float yaw, float target, float limit) {
  return wrap_angle(yaw + std::clamp(wrap_angle(target - yaw), -limit, limit));
}

}  // namespace nightshift::inline world
