#include "client/figure/grinny/motion.hpp"

#include <glm/common.hpp>
#include <utility>

#include "client/figure/noise.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::figure::grinny {
namespace {

constexpr float longest_step = 1.0F / 120;  // seconds; keeps the motion alike at any frame rate
constexpr float full_speed = 3.6F;
constexpr float gaze_lag = 0.22F;
constexpr float neck_limit = 2.0F;  // radians; unnaturally far, on purpose

// The left leg is lame, and takes the shorter step.
constexpr Stride lope{.stance = {leg.tip.x, 0, leg.tip.z},
                      .lead = {0.46F, 0.64F},
                      .trail = 0.62F,
                      .lift = {0.12F, 0.26F},
                      .full_speed = full_speed,
                      .slowest_swing = 0.45F};
constexpr Stride tiptoe{.stance = {0.26F, 0, leg.tip.z},
                        .lead = {0.42F, 0.48F},
                        .trail = 0.5F,
                        .lift = {0.36F, 0.46F},
                        .full_speed = 0.8F,
                        .slowest_swing = 1.1F};
constexpr Stride sprint{.stance = {0.22F, 0, leg.tip.z},
                        .lead = {0.66F, 0.76F},
                        .trail = 0.8F,
                        .lift = {0.3F, 0.4F},
                        .full_speed = 4.8F,
                        .slowest_swing = 0.45F};

// A shudder that comes in short bursts.
float spasm(double seconds, std::uint32_t stream) {
  return ease(0.55F, 0.8F, wander(seconds * 1.7, 20)) * wander(seconds * 24, stream);
}

// The hips sink as far as they must for both feet to stay where they are.
void keep_feet_down(Pose& pose) {
  const float reach = full_reach(leg) - 0.02F;
  for (const std::size_t side : both_sides) {
    const glm::vec3 socket = rotation(pose.pelvis) * (on_side(leg.root, side) - hips);
    const glm::vec3 ankle = pose.feet[side].ankle;
    const float apart = std::min(flat_distance(pose.hips + socket, ankle), 0.9F * reach);
    pose.hips.y =
        std::min(pose.hips.y, ankle.y - socket.y + std::sqrt(reach * reach - apart * apart));
  }
}

}  // namespace

Motion::Motion(const Direction& direction, const FloorHeight& floor)
    : now_(direction),
      gait_(lope, direction.position, direction.yaw, floor),
      deed_(direction.deed.value_or(Deed())),
      level_(direction.position.y),
      waking_(direction.awake_for ? 1 : 0),
      hunger_(hunger()),
      recoil_(recoil()),
      fright_(direction.startled ? 1 : 0),
      effort_(direction.deed ? 1 : 0),
      facing_(direction.yaw),
      gaze_(gaze_at_prey()) {}

std::vector<glm::vec3> Motion::advance(const Direction& direction, const FloorHeight& floor) {
  std::vector<glm::vec3> footfalls;
  const Direction before = std::exchange(now_, direction);
  deed_ = direction.deed.value_or(deed_);
  const auto elapsed = static_cast<float>(direction.seconds - before.seconds);
  const int steps = static_cast<int>(std::ceil(elapsed / longest_step - 0.01F));
  for (int step = 1; step <= steps; ++step) {
    const float share = static_cast<float>(step) / static_cast<float>(steps);
    const float dt = elapsed / static_cast<float>(steps);
    const float yaw = before.yaw + wrap_angle(direction.yaw - before.yaw) * share;
    const glm::vec3 position = glm::mix(before.position, direction.position, share);
    if (const auto footfall = gait_.advance(dt, position, yaw, floor)) {
      footfalls.push_back(*footfall);
    }
    settle(dt);
  }
  return footfalls;
}

void Motion::settle(float dt) {
  level_ += (now_.position.y - level_) * catch_up(dt, 0.12F);
  waking_ += ((now_.awake_for ? 1.0F : 0.0F) - waking_) * catch_up(dt, 0.15F);
  hunger_ += (hunger() - hunger_) * catch_up(dt, 0.2F);
  recoil_ += (recoil() - recoil_) * catch_up(dt, 0.07F);
  fright_ += ((now_.startled ? 1.0F : 0.0F) - fright_) * catch_up(dt, 0.09F);
  effort_ += ((now_.deed ? 1.0F : 0.0F) - effort_) * catch_up(dt, now_.deed ? 0.1F : 0.2F);
  swing_ += (gait_.scissor() - swing_) * catch_up(dt, 0.09F);
  facing_ += wrap_angle(now_.yaw - facing_) * catch_up(dt, 0.16F);

  // The creep blends in slowly, so that slowing for a corner does not put Grinny on tiptoe.
  const float speed = gait_.speed();
  const float creeping = ease(0.1F, 0.4F, speed) * ease(2.6F, 1.9F, speed) * waking_;
  creep_ += (creeping - creep_) * catch_up(dt, speed > 2.6F ? 0.1F : 0.45F);
  rush_ += (ease(3.8F, 4.6F, speed) - rush_) * catch_up(dt, 0.12F);
  gait_.change_to(mix(mix(lope, tiptoe, creep_), sprint, rush_));

  const Angles wanted = gaze_at_prey();
  const float share = catch_up(dt, glm::mix(4 * gaze_lag, gaze_lag, waking_));
  gaze_.yaw += wrap_angle(wanted.yaw - gaze_.yaw) * share;
  gaze_.pitch += (wanted.pitch - gaze_.pitch) * share;
}

Angles Motion::gaze_at_prey() const {
  if (!now_.prey) return {.yaw = now_.yaw};
  const float turn = wrap_angle(bearing(now_.position, *now_.prey) - now_.yaw);
  const float rise = now_.prey->y - (now_.position.y + head_middle.y - 0.1F);
  return {.yaw = now_.yaw + std::clamp(turn, -neck_limit, neck_limit),
          .pitch = std::atan2(rise, flat_distance(now_.position, *now_.prey))};
}

float Motion::hunger() const {
  if (!now_.prey || !now_.awake_for) return 0;
  return ease(5.5F, 2.2F, flat_distance(now_.position, *now_.prey));
}

// Grinny's head hangs well outside its collision shape, so it rears up to keep clear of furniture,
// and of the camera of a watchman who walks right up to it.
float Motion::recoil() const {
  if (now_.cramped) return 1;
  return now_.prey ? ease(1.6F, 0.9F, flat_distance(now_.position, *now_.prey)) : 0;
}

float Motion::pace() const { return std::min(gait_.speed() / full_speed, 1.0F); }

void Motion::pose_trunk(Pose& pose) const {
  const double time = now_.seconds;
  const float pace = this->pace();
  const float step = gait_.scissor();
  const float sway = wander(time * 0.45, 10);
  const float breath = wander(time * 0.9, 11);

  pose.hips += glm::vec3(0.05F * sway * (1 - pace) + 0.05F * swing_,
                         0.012F * breath + pace * (0.05F - 0.11F * step * step),
                         0.1F * recoil_ - 0.06F * pace);
  pose.pelvis = {.yaw = 0.22F * step, .pitch = -0.16F * pace, .roll = 0.07F * swing_};
  pose.chest = {.yaw = -0.42F * step + 0.25F * wrap_angle(gaze_.yaw - now_.yaw),
                .pitch = 0.025F * breath - 0.03F - 0.12F * pace +
                         std::max((0.5F + 0.25F * pace) * recoil_, 0.34F * hunger_),
                .roll = 0.09F + 0.07F * sway - 0.16F * swing_};
  pose.neck = {.yaw = 0.3F * wrap_angle(gaze_.yaw - now_.yaw) + 0.2F * step,
               .pitch = glm::mix(-0.25F, 0.05F, waking_) + 0.3F * pace};
}

void Motion::pose_head(Pose& pose) const {
  const double time = now_.seconds;
  const float convulsion = now_.awake_for ? ease(0.9F, 0.2F, *now_.awake_for) * waking_ : 0;
  const float unrest = glm::mix(0.3F, 1.0F, waking_);
  const auto twitch = [&](std::uint32_t stream) {
    return 0.13F * unrest * spasm(time, stream) + 0.3F * convulsion * wander(time * 19, stream);
  };
  const float loll = 0.34F + 0.12F * wander(time * 0.3, 12);
  pose.head = {
      .yaw = wrap_angle(gaze_.yaw - now_.yaw) + 0.07F * fits(time, 0.9, 13) * unrest + twitch(21),
      .pitch = gaze_.pitch - glm::mix(0.2F, 0.1F, waking_) + 0.5F * twitch(22),
      .roll = glm::mix(loll, 0.55F * fits(time, 1.3, 15), waking_) + twitch(23)};

  const float chatter = 0.5F + 0.5F * wander(time * 13, 17);
  const float gape = 0.1F + 0.1F * wander(time * 0.7, 18);
  pose.jaw = gape * unrest + hunger_ * (0.22F + 0.2F * chatter) + 0.4F * convulsion;
  pose.ear = {.pitch = -0.4F * pace() + 0.3F * swing_ * swing_,
              .roll = -0.6F * pose.head.roll + 0.3F * swing_};
}

Hand Motion::hand(std::size_t side) const {
  const double time = now_.seconds;
  const auto stream = static_cast<std::uint32_t>(30 + 5 * side);
  const float pace = this->pace();
  const float swing = swing_ * outwards(side);

  // A hanging arm trails behind, with its fingertips on the floor.
  const float trail = pace * (0.75F + 0.3F * swing);
  const float turn = wrap_angle(facing_ - now_.yaw);
  glm::vec3 hanging = on_side(arm.tip, side);
  hanging +=
      glm::vec3(0.06F * wander(time * 0.5, stream) + 0.08F * pace * outwards(side), 0,
                0.08F * wander(time * 0.4, stream + 1) - 0.1F + pace * (0.25F + 0.42F * swing));
  hanging = rotation({.yaw = turn}) * hanging;
  hanging.y = 0.03F + hand_length * std::cos(trail);

  // The right hand reaches first.
  const float reach = side == 0 ? ease(0.45F, 1, hunger_) : ease(0, 0.7F, hunger_);
  const glm::vec3 grasping = on_side({0.5F, side == 0 ? 1.15F : 1.3F, -0.85F}, side) +
                             glm::vec3(0, 0.1F * swing, 0.12F * swing);
  return {.wrist = glm::mix(hanging, grasping, reach),
          .angles = {.yaw = turn + 0.35F * outwards(side) * reach,
                     .pitch = glm::mix(-trail, 2.5F, reach)},
          .curl = 0.2F + 0.2F * fits(time, 0.7, stream + 2) +
                  reach * (0.3F + 0.3F * wander(time * 5, stream + 4))};
}

// While dormant, Grinny now and then waves slowly to a visitor who comes near.
void Motion::pose_greeting(Pose& pose) const {
  constexpr double period = 8;
  if (!now_.prey) return;
  const auto time = static_cast<float>(std::fmod(now_.seconds, period));
  const float raised = ease(2, 4, time) * ease(8, 6.5F, time) * (1 - waking_) * (1 - recoil_) *
                       ease(11, 8, flat_distance(now_.position, *now_.prey));
  const float wave = std::sin(3.4F * time);
  Hand& right = pose.hands[1];
  right.wrist = glm::mix(right.wrist, {0.85F + 0.08F * wave, 1.75F, -0.5F}, raised);
  right.angles = {.yaw = right.angles.yaw,
                  .pitch = glm::mix(right.angles.pitch, 3.0F, raised),
                  .roll = 0.3F * wave * raised};
}

Pose Motion::pose() const {
  Pose pose{.position = {now_.position.x, level_, now_.position.z}, .yaw = now_.yaw};
  const glm::mat3 to_figure = rotation({.yaw = -now_.yaw});
  for (const std::size_t side : both_sides) {
    const Footing& foot = gait_.feet()[side];
    pose.feet[side] = {
        .ankle = to_figure * (foot.at - pose.position) + glm::vec3(0, leg.tip.y, 0),
        .angles = {.yaw = wrap_angle(foot.yaw - now_.yaw), .pitch = -3.5F * foot.clearance}};
    pose.hands[side] = hand(side);
  }
  pose_trunk(pose);
  pose_head(pose);
  pose_greeting(pose);
  const Beat beat{.seconds = now_.seconds, .step = gait_.scissor(), .hunger = hunger_};
  pose = mix(pose, creeping(pose, beat), creep_ * (1 - 0.6F * recoil_));
  pose = mix(pose, rushing(pose, beat), rush_ * (1 - 0.8F * recoil_));
  if (effort_ > 0) pose = mix(pose, doing(pose, deed_, now_.seconds), effort_);
  if (now_.laughed) pose = laughing(pose, *now_.laughed);
  if (now_.growled) pose = growling(pose, *now_.growled);
  if (now_.hidden) pose = mix(pose, lurking(pose, gaze_.yaw - now_.yaw), 1 - waking_);
  if (fright_ > 0) pose = mix(pose, startled(pose, now_.seconds), fright_);
  keep_feet_down(pose);
  return pose;
}

}  // namespace nightshift::figure::grinny
