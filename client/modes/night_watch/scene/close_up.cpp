#include "client/modes/night_watch/scene/close_up.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"

namespace nightshift::scene {
namespace {

constexpr float target_height = 1.44F;
constexpr float picture_width = 1.55F;  // metres, at the subject
constexpr float closing_seconds = 0.6F;
constexpr float leaving_seconds = 0.25F;  // the player wants their aim back

}  // namespace

const Entity* interviewee(const View& view) {
  if (view.screen != screen_kind::inspection && view.screen != screen_kind::conversation)
    return nullptr;
  for (const Panel& panel : view.panels) {
    const Entity* subject = find_entity(view, panel.subject);
    if (subject != nullptr && subject->kind == entity_kind::crew) return subject;
  }
  return nullptr;
}

void CloseUp::advance(const Frame& frame) {
  if (frame.view().screen == screen_kind::paused && !frame.cut) return;
  const Entity* subject = interviewee(frame.view());
  if (frame.subject == nullptr || is_caught(*frame.subject)) subject = nullptr;
  if (subject != nullptr) {
    const glm::vec3 target = subject->position + glm::vec3(0, target_height, 0);
    target_ =
        glm::mix(target_, target, share_ == 0 || frame.cut ? 1 : figure::catch_up(frame.dt, 0.15F));
  }
  share_ = figure::ramp(
      0, 1, share_ + frame.dt / (subject != nullptr ? closing_seconds : -leaving_seconds));
  if (frame.cut) share_ = subject != nullptr ? 1 : 0;
}

Camera CloseUp::framed(Camera camera) const {
  if (share_ == 0) return camera;
  const float share = figure::ease(0, 1, share_);
  const float distance = std::max(flat_distance(camera.eye, target_), 0.7F);
  camera.yaw += wrap_angle(bearing(camera.eye, target_) - camera.yaw) * share;
  camera.pitch = glm::mix(camera.pitch, std::atan2(target_.y - camera.eye.y, distance), share);
  camera.fov = glm::mix(camera.fov, 2 * std::atan2(picture_width / 2, distance), share);
  return camera;
}

Beam CloseUp::aimed(Beam beam) const {
  if (share_ == 0) return beam;
  const float share = figure::ease(0, 1, share_);
  // Light from straight ahead flattens a face, so the lamp is held high and to one side.
  const glm::vec3 aside = view_direction(bearing(beam.origin, target_) + pi / 2, 0);
  beam.origin += share * (0.62F * aside + glm::vec3(0, 0.55F, 0));
  beam.strength *= glm::mix(1.0F, 0.8F, share);
  const glm::vec3 direction = glm::mix(beam.direction, target_ - beam.origin, share);
  if (glm::length(direction) > 0.01F) beam.direction = glm::normalize(direction);
  return beam;
}

}  // namespace nightshift::scene
