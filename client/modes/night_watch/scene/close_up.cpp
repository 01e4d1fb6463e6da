#include "client/modes/night_watch/scene/close_up.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"
#include "shared/modes/night_watch/lockdown.hpp"

namespace nightshift::scene {
namespace {

constexpr float target_height = 1.44F;
constexpr float picture_width = 1.55F;  // metres, at the subject
constexpr float closing_seconds = 0.6F;
constexpr float leaving_seconds = 0.25F;  // the player wants their aim back
constexpr float nearby = 3.5F;
constexpr float widest = from_degrees(96);

bool has_stirred(const Entity& before, const Entity& now) {
  constexpr float glance = 0.15F;
  return glm::distance(before.position, now.position) > 0.2F ||
         std::abs(wrap_angle(now.yaw - before.yaw)) > glance ||
         std::abs(now.pitch - before.pitch) > glance;
}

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

std::optional<CloseUp::Focus> CloseUp::focus_in(const Frame& frame) {
  const Entity* player = frame.subject;
  if (player == nullptr || is_caught(*player)) return std::nullopt;
  const View& view = frame.view();
  const auto on = [](const Entity& subject, float height, float width) {
    return Focus{subject.position + glm::vec3(0, height, 0), width};
  };
  if (const Entity* visitor = interviewee(view)) {
    judge_ = *player;
    return on(*visitor, target_height, picture_width);
  }
  if (frame.cut) judge_ = *player;
  if (judge_ && has_stirred(*judge_, *player)) judge_.reset();
  for (const Entity& entity : view.entities) {
    if (flat_distance(entity.position, player->position) > nearby) continue;
    if (entity.kind == entity_kind::cast && entity.state == entity_state::tended)
      return on(entity, 1.3F, 2);
    if (is_being_judged(entity) && judge_) return on(entity, 1.5F, 2.1F);
  }
  return std::nullopt;
}

void CloseUp::advance(const Frame& frame) {
  if (frame.view().screen == screen_kind::paused && !frame.cut) return;
  const std::optional<Focus> focus = focus_in(frame);
  if (focus) {
    const float step = share_ == 0 || frame.cut ? 1 : figure::catch_up(frame.dt, 0.15F);
    focus_ = {glm::mix(focus_.point, focus->point, step),
              glm::mix(focus_.width, focus->width, step)};
  }
  share_ = figure::ramp(0, 1, share_ + frame.dt / (focus ? closing_seconds : -leaving_seconds));
  if (frame.cut) share_ = focus ? 1 : 0;
}

Camera CloseUp::framed(Camera camera) const {
  if (share_ == 0) return camera;
  const float share = figure::ease(0, 1, share_);
  const float distance = std::max(flat_distance(camera.eye, focus_.point), 0.7F);
  camera.yaw += wrap_angle(bearing(camera.eye, focus_.point) - camera.yaw) * share;
  camera.pitch = glm::mix(camera.pitch, std::atan2(focus_.point.y - camera.eye.y, distance), share);
  camera.fov =
      glm::mix(camera.fov, std::min(2 * std::atan2(focus_.width / 2, distance), widest), share);
  return camera;
}

Beam CloseUp::aimed(Beam beam) const {
  if (share_ == 0) return beam;
  const float share = figure::ease(0, 1, share_);
  // Light from straight ahead flattens a face, so the lamp is held high and to one side.
  const glm::vec3 aside = view_direction(bearing(beam.origin, focus_.point) + pi / 2, 0);
  beam.origin += share * (0.45F * aside + glm::vec3(0, 0.4F, 0));
  beam.strength *= glm::mix(1.0F, 0.8F, share);
  const glm::vec3 direction = glm::mix(beam.direction, focus_.point - beam.origin, share);
  if (glm::length(direction) > 0.01F) beam.direction = glm::normalize(direction);
  return beam;
}

}  // namespace nightshift::scene
