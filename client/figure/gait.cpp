#include "client/figure/gait.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::figure {
namespace {

constexpr float restless = 0.12F;  // a foot this far from its place of rest takes a step

glm::vec3 level(glm::vec3 vector) { return {vector.x, 0, vector.z}; }

}  // namespace

Stride mix(const Stride& from, const Stride& to, float share) {
  Stride stride{.stance = glm::mix(from.stance, to.stance, share),
                .trail = glm::mix(from.trail, to.trail, share),
                .full_speed = glm::mix(from.full_speed, to.full_speed, share),
                .slowest_swing = glm::mix(from.slowest_swing, to.slowest_swing, share)};
  for (const std::size_t side : both_sides) {
    stride.lead[side] = glm::mix(from.lead[side], to.lead[side], share);
    stride.lift[side] = glm::mix(from.lift[side], to.lift[side], share);
  }
  return stride;
}

Gait::Gait(const Stride& stride, glm::vec3 position, float yaw, const FloorHeight& floor)
    : stride_(stride), position_(position), yaw_(yaw) {
  for (const std::size_t side : both_sides) {
    feet_[side] = {.at = rest(side), .yaw = yaw};
    feet_[side].at.y = floor(rest(side));
  }
}

glm::vec3 Gait::rest(std::size_t side) const {
  return position_ + rotation({.yaw = yaw_}) * on_side(stride_.stance, side);
}

float Gait::stray(std::size_t side) const { return flat_distance(feet_[side].at, rest(side)); }

float Gait::speed() const { return glm::length(velocity_); }

float Gait::scissor() const {
  return glm::dot(flat(feet_[1].at - feet_[0].at), heading(yaw_)) / (2 * stride_.trail);
}

std::optional<glm::vec3> Gait::advance(float dt, glm::vec3 position, float yaw,
                                       const FloorHeight& floor) {
  const glm::vec3 moved = level(position - position_);
  const float travel = glm::length(moved);
  velocity_ += (moved / dt - velocity_) * catch_up(dt, 0.1F);
  position_ = position;
  yaw_ = yaw;

  if (!swing_) {
    if (std::max(stray(0), stray(1)) < restless) return std::nullopt;
    const glm::vec3 from = feet_[next_side_].at;
    swing_ = {.side = next_side_, .from = level(from - rest(next_side_)), .from_height = from.y};
    next_side_ = 1 - next_side_;
  }

  // The swing must end before the planted foot is more than `trail` behind the body.
  Swing& swing = *swing_;
  const std::size_t planted = 1 - swing.side;
  float hurry = 0;
  if (travel > 0) {
    const float ahead = glm::dot(feet_[planted].at - rest(planted), moved / travel);
    hurry = (1 - swing.progress) * travel / std::max(ahead + stride_.trail, travel);
  }
  swing.progress = std::min(swing.progress + std::max(dt / stride_.slowest_swing, hurry), 1.0F);

  const glm::vec3 lead =
      velocity_ * stride_.lead[swing.side] / std::max(stride_.full_speed, glm::length(velocity_));
  const float share = ease(0, 1, swing.progress);
  const float pace = std::min(speed() / stride_.full_speed, 1.0F);
  Footing& foot = feet_[swing.side];
  foot.clearance = stride_.lift[swing.side] * glm::mix(0.4F, 1.0F, pace) * 4 * swing.progress *
                   (1 - swing.progress);
  foot.at = rest(swing.side) + glm::mix(swing.from, lead, share);
  foot.at.y = glm::mix(swing.from_height, floor(rest(swing.side) + lead), share) + foot.clearance;
  foot.yaw += wrap_angle(yaw - foot.yaw) * catch_up(dt, 0.08F);

  if (swing.progress < 1) return std::nullopt;
  swing_.reset();
  return foot.at;
}

}  // namespace nightshift::figure
