// Bone maths: rotations, joints, and inverse kinematics for limbs.
//
// A figure's own space has its feet at the origin, its right along x and its front along -z.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/ext/matrix_float3x3.hpp>
#include <glm/ext/matrix_float4x4.hpp>
#include <glm/ext/vector_float3.hpp>

#include "client/figure/figure.hpp"

namespace nightshift::figure {

using Bone = std::uint8_t;

// Left, then right.
template <typename Part>
using Pair = std::array<Part, 2>;
inline constexpr Pair<std::size_t> both_sides{0, 1};

// -1 on the left and 1 on the right.
constexpr float outwards(std::size_t side) { return side == 0 ? -1.0F : 1.0F; }

// Takes a point given for the right side, and mirrors it if `side` is the left.
inline glm::vec3 on_side(glm::vec3 point, std::size_t side) {
  return {point.x * outwards(side), point.y, point.z};
}

// With the camera's signs: yaw to the left, pitch up, and roll leaning the top to the left.
struct Angles {
  float yaw = 0;
  float pitch = 0;
  float roll = 0;
};

glm::mat3 rotation(Angles angles);

// The bone transform that moves `pivot` to `place`, and rotates (and may scale) about that point.
glm::mat4 bone_at(glm::vec3 pivot, glm::vec3 place, const glm::mat3& turn);

// A bone that hangs from `parent` at `pivot`, and turns from there.
glm::mat4 hinged(const glm::mat4& parent, glm::vec3 pivot, const glm::mat3& turn);

glm::vec3 carried(const glm::mat4& bone, glm::vec3 point);

// An arm or a leg at rest. It must be bent.
struct Limb {
  glm::vec3 root{0};
  glm::vec3 joint{0};
  glm::vec3 tip{0};
};

Limb on_side(const Limb& limb, std::size_t side);
float full_reach(const Limb& limb);

struct PosedLimb {
  glm::mat4 upper{1};
  glm::mat4 lower{1};
  glm::vec3 tip{0};  // short of the target if that is out of reach
};

// Two-bone inverse kinematics. The elbow or knee points as nearly along `bend` as it can.
PosedLimb reach_for(const Limb& limb, glm::vec3 root, glm::vec3 target, glm::vec3 bend);

// Scales a posed figure about its feet.
void enlarge(Figure& figure, float scale);

}  // namespace nightshift::figure
