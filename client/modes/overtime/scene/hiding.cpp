#include "client/modes/overtime/scene/hiding.hpp"

#include <glm/common.hpp>
#include <utility>

#include "client/figure/noise.hpp"
#include "client/modes/overtime/scene/balls.hpp"
#include "client/modes/overtime/scene/upsets.hpp"
#include "shared/modes/overtime/kinds.hpp"

namespace nightshift::scene {
namespace {

constexpr float climb_in_seconds = 0.65F;
constexpr float climb_out_seconds = 0.3F;
constexpr float heartbeats_per_second = 1.7F;

// The light by which Grinny is seen as it passes. It is cold, so that it is not taken for a beam.
constexpr glm::vec3 night_sight{2.4F, 3.2F, 3.4F};

Outlook outlook_from(const Hideout& hideout) {
  if (hideout.kind == hideout_kind::locker) return {hideout.yaw, 0.5F, -0.3F, 0.55F};
  if (hideout.kind == hideout_kind::table) return {hideout.yaw, 0.9F, -0.15F, 0.3F};
  return {.lowest = -0.1F, .highest = 0.45F};
}

float heartbeat(const Frame& frame) {
  const auto phase =
      static_cast<float>(glm::fract(frame.frame_state.seconds * heartbeats_per_second));
  return figure::ease(0, 0.12F, phase) * figure::ease(0.7F, 0.12F, phase);
}

Camera camera_in(const Nook& nook, const Frame& frame, float strain) {
  const Entity& player = *frame.subject;
  const auto [middle, reach, lowest, highest] = outlook_from(nook.hideout);
  // A bot may go on facing into the furniture. Its camera then looks straight out.
  const float wanted = wrap_angle(player.yaw - middle);
  const float turn =
      std::clamp(wanted, -reach, reach) * figure::ease(reach + 1, reach, std::abs(wanted));

  const double time = frame.frame_state.seconds;
  const float breathing = frame.comfort.head_bob * figure::ramp(0.1F, 0, strain) *
                          static_cast<float>(std::sin(time * 2.6));
  const float age = frame.age(event_kind::gasp, player).value_or(1);
  const float gasp =
      frame.comfort.shake * figure::ease(0, 0.07F, age) * figure::ease(0.7F, 0.07F, age);
  const float rattle = search_of(EntityId(player.look), frame).rattle;
  const auto tremble = [&](std::uint32_t stream) {
    return frame.comfort.shake * (0.004F * strain + 0.014F * rattle + 0.02F * gasp) *
           figure::wander(time * 13, stream);
  };
  const float throb = 0.012F * frame.comfort.shake * strain * heartbeat(frame);
  return {.eye = nook.eye + glm::vec3(0, 0.004F * breathing + 0.015F * gasp, 0),
          .yaw = middle + turn + tremble(320),
          .pitch = std::clamp(player.pitch, lowest, highest) + 0.006F * breathing + 0.16F * gasp +
                   tremble(321),
          .roll = (nook.hideout.kind == hideout_kind::table ? 0.07F : 0) + tremble(322),
          .fov = from_degrees(frame.comfort.fov_degrees) * (1 - 0.1F * strain - throb)};
}

Camera between(const Camera& from, const Camera& to, float share) {
  // The eye drops first, so that it passes under a table's edge, and rises last.
  glm::vec3 eye = glm::mix(from.eye, to.eye, share);
  const float drop = to.eye.y < from.eye.y ? std::min(1.5F * share, 1.0F) : share * share;
  eye.y = glm::mix(from.eye.y, to.eye.y, drop);
  return {.eye = eye,
          .yaw = from.yaw + wrap_angle(to.yaw - from.yaw) * share,
          .pitch = glm::mix(from.pitch, to.pitch, share),
          .roll = glm::mix(from.roll, to.roll, share),
          .fov = glm::mix(from.fov, to.fov, share)};
}

}  // namespace

Camera Hiding::camera(const Frame& frame, const Places& places, const Camera& usual) {
  const Entity* player = frame.mode == CameraMode::player ? frame.subject : nullptr;
  const Nook* nook =
      player != nullptr && is_hidden(*player) ? places.nook(EntityId(player->look)) : nullptr;
  const EntityId hideout = nook != nullptr ? EntityId(player->look) : EntityId::none;
  const EntityId subject = player != nullptr ? player->id : EntityId::none;
  if (std::exchange(hideout_, hideout) != hideout) {
    left_ = shown_;
    glided_ = 0;
  }
  glided_ += frame.elapsed() / (nook != nullptr ? climb_in_seconds : climb_out_seconds);
  const float strain = nook != nullptr ? figure::ramp(0, 1, player->progress) : 0;
  strain_ += (strain - strain_) * figure::catch_up(frame.dt, 0.15F);
  if (std::exchange(subject_, subject) != subject || frame.cut) {
    glided_ = 1;
    strain_ = strain;
    adapted_ = nook != nullptr ? 1 : 0;
  }

  shown_ = nook != nullptr ? camera_in(*nook, frame, strain_) : usual;
  if (glided_ < 1) shown_ = between(left_, shown_, figure::ease(0, 1, glided_));
  if (nook != nullptr) {
    // It shines from outside, so that the hideout stays darker than what passes it.
    glow_at_ =
        nook->hideout.front +
        glm::vec3(0, nook->block ? std::max(nook->eye.y - nook->hideout.front.y, 0.7F) : 1.7F, 0);
  }
  return shown_;
}

void Hiding::dress(const Frame& frame, const Places& places, Scene& scene) const {
  const Nook* nook = places.nook(hideout_);
  if (nook == nullptr) return;
  scene.outlook = outlook_from(nook->hideout);
  if (!nook->block)
    heap_balls(nook->eye, figure::ease(0.5F, 1, glided_), search_of(hideout_, frame), frame, scene);
}

void Hiding::light(const Frame& frame, FlashLimiter& limiter, Scene& scene) {
  const bool hidden = hideout_ != EntityId::none;
  adapted_ = std::clamp(adapted_ + frame.dt * (hidden ? 0.8F : -2), 0.0F, 1.0F);
  const float glow = limiter.pass(glow_, adapted_, Claim::player);
  if (glow > 0) scene.beacon = {glow_at_, night_sight * glow};
  const float pulse = frame.comfort.no_flash ? 0 : 0.06F * heartbeat(frame);
  scene.wear.tunnel = (1 - limiter.pass(breath_, 1 - strain_, Claim::player)) * (1 - pulse);
}

}  // namespace nightshift::scene
