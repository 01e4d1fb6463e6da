// Angles and directions, with trigonometry that gives the same bits on every machine.
//
// x is east, y is up and z is south, in metres. Yaw 0 faces north and grows to the left. Pitch
// grows upwards.
#pragma once

#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <glm/geometric.hpp>
#include <numbers>

namespace nightshift::inline world {

inline constexpr float pi = std::numbers::pi_v<float>;

constexpr float from_degrees(float degrees) { return degrees * (pi / 180); }

// The same direction, between -pi and pi.
float wrap_angle(float angle);

// These replace the C library's functions, whose last bit differs between systems. They are
// accurate to 1e-6.
float sine(float angle);
float cosine(float angle);
float arctangent(float y, float x);

// A point on the floor plan: (x, z).
inline glm::vec2 flat(glm::vec3 point) { return {point.x, point.z}; }

inline float flat_distance(glm::vec3 a, glm::vec3 b) { return glm::length(flat(a) - flat(b)); }

// The point that lies this far from another, in a direction on the floor plan.
inline glm::vec3 along(glm::vec3 from, glm::vec2 direction, float distance) {
  return from + glm::vec3(direction.x, 0, direction.y) * distance;
}

// The unit vector on the floor plan from one point to another; zero if they are the same.
inline glm::vec2 direction_to(glm::vec3 from, glm::vec3 to) {
  const float distance = flat_distance(from, to);
  return distance > 0 ? flat(to - from) / distance : glm::vec2(0);
}

// The unit vector on the floor plan that a yaw faces.
glm::vec2 heading(float yaw);

glm::vec3 view_direction(float yaw, float pitch);

// The yaw at `from` that faces `to`.
float bearing(glm::vec3 from, glm::vec3 to);

// Turns `yaw` the short way towards `target`, by `limit` at most.
float turn_towards(float yaw, float target, float limit);

}  // namespace nightshift::inline world
