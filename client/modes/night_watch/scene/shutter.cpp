#include "client/modes/night_watch/scene/shutter.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "client/figure/noise.hpp"
#include "shared/modes/night_watch/kinds.hpp"
#include "shared/modes/night_watch/lockdown.hpp"

namespace nightshift::scene {
namespace {

constexpr float falling = 0.04F;  // shares of the lockdown
constexpr float rising = 0.08F;
constexpr float alarm_range = 9;

float share_of(const Entity& shutter, const Frame& frame) {
  return frame.age(shutter.since) / std::max(seconds_in(shutter.until - shutter.since), 0.1F);
}

// From 0, open, to 1, shut.
float drop_at(float share) {
  using figure::ramp;
  const float first =
      ramp(0, falling, share) * ramp(lockdown::reveal + rising, lockdown::reveal, share);
  const float second = ramp(lockdown::second_fall, lockdown::second_fall + falling, share) *
                       ramp(lockdown::cleared + rising, lockdown::cleared, share);
  return first + second;
}

}  // namespace

void work_shutter(const Frame& frame, Scene& scene) {
  const Entity* shutter = find_kind(frame.view().entities, entity_kind::shutter);
  if (shutter == nullptr) return;
  const float share = share_of(*shutter, frame);
  scene.ambience.alarm =
      share < lockdown::cleared && glm::distance(shutter->position, scene.camera.eye) < alarm_range;
  const float drop = drop_at(share);
  // Whoever is behind it beats on it.
  const float shake = 0.008F * frame.comfort.shake *
                      figure::ease(0.3F, 0.8F, figure::wander(frame.frame_state.seconds * 9, 380));
  for (const Block& window : frame.level().blocks) {
    if (drop == 0 || window.kind != "window" || flat_distance(window.at, shutter->position) > 2)
      continue;
    const glm::vec3 top = window.at + glm::vec3(0, window.size.y * (2 - drop), 0) +
                          view_direction(shutter->yaw, 0) * (0.06F + shake);
    scene.props.push_back(
        {PropKind::shutter,
         glm::scale(glm::rotate(glm::translate(glm::mat4(1), top), shutter->yaw + pi, {0, 1, 0}),
                    {window.size.x, window.size.y, 1})});
  }
}

float unravelling_in(const Frame& frame) {
  const Entity* shutter = find_kind(frame.view().entities, entity_kind::shutter);
  return shutter == nullptr
             ? 0
             : figure::ramp(lockdown::reveal + rising / 2, lockdown::second_fall + falling,
                            share_of(*shutter, frame));
}

}  // namespace nightshift::scene
