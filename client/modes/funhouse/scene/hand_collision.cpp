#include "client/modes/funhouse/scene/hand_collision.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::scene {
namespace {

// The least distance from a wall's centre line: half the wall's thickness, plus curled fingers.
constexpr float least_gap = 0.2F;
constexpr float fingers_up = 3;  // a pitch

// The horizontal offset towards Grinny's spine that moves `point` clear of walls and doors. The
// point and the offset are in Grinny's local space.
glm::vec3 retreat(const figure::grinny::Pose& pose, const hex_grid::Swings& swings,
                  glm::vec3 point) {
  const glm::vec3 level(point.x, 0, point.z);
  const float span = glm::length(level);
  if (span < least_gap) return glm::vec3(0);
  const glm::vec3 way = figure::rotation({.yaw = pose.yaw}) * level / span;
  const auto is_clear = [&](float metres) {
    return hex_grid::is_clear(swings, pose.position, pose.position + way * (metres + least_gap));
  };
  if (is_clear(span)) return glm::vec3(0);
  float clear = 0;
  float blocked = span;
  while (blocked - clear > 0.005F) {
    const float middle = (clear + blocked) / 2;
    (is_clear(middle) ? clear : blocked) = middle;
  }
  return level * (clear / span - 1);
}

// The longest such offset needed by the hand's wrist or by either edge of its splayed fingers.
glm::vec3 retreat(const figure::grinny::Pose& pose, const hex_grid::Swings& swings,
                  const figure::grinny::Hand& hand) {
  constexpr float splay = 0.25F;
  glm::vec3 longest = retreat(pose, swings, hand.wrist);
  for (const float aside : {-splay, splay}) {
    const glm::vec3 tip =
        figure::rotation(hand.angles) * glm::vec3(aside, -figure::grinny::hand_length, 0);
    const glm::vec3 step = retreat(pose, swings, hand.wrist + tip);
    if (glm::length(step) > glm::length(longest)) longest = step;
  }
  return longest;
}

}  // namespace

figure::grinny::Pose groping(figure::grinny::Pose pose, const hex_grid::Swings& swings) {
  for (figure::grinny::Hand& hand : pose.hands) {
    const float pressed = figure::ramp(0, 0.3F, glm::length(retreat(pose, swings, hand)));
    // A hand that hangs or trails keeps pointing down.
    const float raised = pressed * figure::ramp(0.6F, 1.2F, hand.angles.pitch);
    hand.angles.pitch = glm::mix(hand.angles.pitch, fingers_up, raised);
    hand.curl *= 1 - 0.7F * raised;
    hand.wrist += retreat(pose, swings, hand);
  }
  return pose;
}

}  // namespace nightshift::scene
