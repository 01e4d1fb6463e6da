#include "client/figure/skeleton.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace nightshift::figure {
namespace {

glm::vec3 direction_of(glm::vec3 vector, glm::vec3 otherwise) {
  const float length = glm::length(vector);
  return length > 1e-5F ? vector / length : otherwise;
}

// Axes along a bone and along the hinge that it swings on.
glm::mat3 axes(glm::vec3 from, glm::vec3 to, glm::vec3 hinge) {
  const glm::vec3 along = glm::normalize(to - from);
  return {along, hinge, glm::cross(along, hinge)};
}

}  // namespace

glm::mat3 rotation(Angles angles) {
  const auto about = [](int axis, float angle) {
    const int from = (axis + 1) % 3;
    const int to = (axis + 2) % 3;
    glm::mat3 turn(1);
    turn[from][from] = turn[to][to] = std::cos(angle);
    turn[from][to] = std::sin(angle);
    turn[to][from] = -std::sin(angle);
    return turn;
  };
  return about(1, angles.yaw) * about(0, angles.pitch) * about(2, angles.roll);
}

glm::mat4 bone_at(glm::vec3 pivot, glm::vec3 place, const glm::mat3& turn) {
  glm::mat4 bone(turn);
  bone[3] = glm::vec4(place - turn * pivot, 1);
  return bone;
}

glm::mat4 hinged(const glm::mat4& parent, glm::vec3 pivot, const glm::mat3& turn) {
  return parent * bone_at(pivot, pivot, turn);
}

glm::vec3 carried(const glm::mat4& bone, glm::vec3 point) { return bone * glm::vec4(point, 1); }

Limb on_side(const Limb& limb, std::size_t side) {
  return {on_side(limb.root, side), on_side(limb.joint, side), on_side(limb.tip, side)};
}

float full_reach(const Limb& limb) {
  return glm::distance(limb.root, limb.joint) + glm::distance(limb.joint, limb.tip);
}

PosedLimb reach_for(const Limb& limb, glm::vec3 root, glm::vec3 target, glm::vec3 bend) {
  const float upper = glm::distance(limb.root, limb.joint);
  const float lower = glm::distance(limb.joint, limb.tip);
  const float span = std::clamp(glm::distance(root, target), std::abs(upper - lower) + 0.05F,
                                upper + lower - 0.002F);
  const glm::vec3 along = direction_of(target - root, {0, -1, 0});
  const glm::vec3 hinge = direction_of(glm::cross(bend, along), {1, 0, 0});

  // The law of cosines.
  const float advance = (span * span + upper * upper - lower * lower) / (2 * span);
  const float offset = std::sqrt(std::max(upper * upper - advance * advance, 0.0F));
  const glm::vec3 joint = root + along * advance + glm::cross(along, hinge) * offset;
  const glm::vec3 tip = root + along * span;

  const glm::vec3 rest_hinge =
      glm::normalize(glm::cross(limb.joint - limb.root, limb.tip - limb.root));
  const auto segment = [&](glm::vec3 rest_from, glm::vec3 rest_to, glm::vec3 from, glm::vec3 to) {
    return bone_at(rest_from, from,
                   axes(from, to, hinge) * glm::transpose(axes(rest_from, rest_to, rest_hinge)));
  };
  return {segment(limb.root, limb.joint, root, joint), segment(limb.joint, limb.tip, joint, tip),
          tip};
}

void enlarge(Figure& figure, float scale) {
  const glm::mat4 growth = bone_at(figure.position, figure.position, glm::mat3(scale));
  for (glm::mat4& bone : figure.bones) bone = growth * bone;
}

}  // namespace nightshift::figure
