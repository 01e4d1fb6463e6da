#include "client/figure/grinny/manners.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::figure::grinny {
namespace {

// The offset of a limb that stays put while the body goes by, and is then snatched after it.
glm::vec3 clawing(float travel, float phase) {
  constexpr float reach = 0.9F;
  constexpr float planted_share = 0.55F;
  const float cycles = travel / reach + phase;
  const float swing = ease(planted_share, 1, glm::fract(cycles));
  return {0, 0.9F * swing * (1 - swing),
          reach * (std::floor(cycles) + swing - phase + planted_share / 2)};
}

// It presses its face to the door and rattles the handle. Then it tears the door open, and lunges.
Pose searching_high(Pose pose, float progress, double seconds) {
  const float opened = ease(0.78F, 0.95F, progress);
  const float rattle = (1 - opened) * wander(seconds * 17, 70);
  const float peering = std::sin(2 * pi * progress) * (1 - opened);
  pose.hips = hips + glm::vec3(0.08F * peering, -0.04F, 0.12F - 0.1F * opened);
  pose.pelvis = {};
  pose.chest = {.yaw = -0.25F * opened, .pitch = 0.12F, .roll = 0.12F * peering + 0.02F * rattle};
  pose.neck = {.pitch = 0.3F};
  pose.head = {.yaw = 0.2F * peering, .roll = 0.7F * peering};
  pose.jaw = 0.1F + 0.7F * opened;
  pose.hands[0] = {.wrist = {-0.5F, 1.85F, -0.62F},
                   .angles = {.pitch = 2.9F},
                   .curl = 0.4F + 0.4F * wander(seconds * 9, 71)};
  pose.hands[1] = {.wrist = glm::mix(glm::vec3(0.3F, 1.1F, -0.5F + 0.05F * rattle),
                                     glm::vec3(1.15F, 1.45F, 0), opened),
                   .angles = {.yaw = -opened, .pitch = 1.6F, .roll = 0.3F * rattle},
                   .curl = 0.9F};
  return pose;
}

// It folds down until its head lies on its side near the floor, and gropes ahead with one arm.
Pose searching_low(Pose pose, float progress, double seconds) {
  const float down = ease(0, 0.55F, progress);
  const float grab = ease(0.75F, 0.95F, progress);
  pose.hips = {0, glm::mix(0.95F, 0.72F, down), 0.6F};
  pose.pelvis = {.pitch = -0.95F * down};
  pose.chest = {.pitch = -0.3F * down, .roll = 0.15F * down};
  pose.neck = {.pitch = 0.9F * down};
  pose.head = {.yaw = 0.3F * std::sin(3 * pi * progress) * (1 - grab), .roll = 1.45F * down};
  pose.ear = {.roll = -0.8F * down};
  pose.jaw = 0.1F + 0.7F * grab;
  pose.hands[0] = {.wrist = {-0.6F, 0.85F, -0.65F}, .angles = {.pitch = 1.55F}, .curl = 0.5F};
  pose.hands[1] = {
      .wrist = {0.55F + 0.2F * wander(seconds * 3, 72) - 0.3F * grab, 0.2F, -0.55F - 0.6F * grab},
      .angles = {.pitch = 1.6F},
      .curl = 0.4F + 0.4F * wander(seconds * 9, 73)};
  return pose;
}

// It hooks both hands over the top, rocks the piece, and throws its weight back and down.
Pose toppling(Pose pose, float progress) {
  const float heave = ease(0.7F, 1, progress);
  const float rock = (1 - heave) * std::sin(5 * pi * progress);
  pose.hips = hips + glm::vec3(0, -0.32F * heave, 0.08F * rock + 0.3F * heave);
  pose.pelvis = {.pitch = 0.1F};
  pose.chest = {.pitch = 0.3F + 0.12F * rock - 0.45F * heave};
  pose.neck = {.pitch = 0.3F};
  pose.head = {.pitch = 0.5F - 0.7F * heave, .roll = 0.15F * rock};
  pose.jaw = 0.3F + 0.5F * heave;
  for (const std::size_t side : both_sides) {
    pose.hands[side] = {
        .wrist =
            on_side({0.55F, 2.55F - 1.6F * heave, -0.65F + 0.12F * rock + 0.15F * heave}, side),
        .angles = {.pitch = 2.3F - 0.9F * heave},
        .curl = 0.95F};
  }
  return pose;
}

// It rears back slowly and brings both fists down fast.
Pose forcing(Pose pose, float progress) {
  const float reared = ease(0.1F, 0.7F, progress) * ease(1, 0.8F, progress);
  pose.hips = hips + glm::vec3(0, -0.1F + 0.08F * reared, 0.05F + 0.2F * reared);
  pose.pelvis = {.pitch = -0.1F + 0.2F * reared};
  pose.chest = {.pitch = 0.1F + 0.35F * reared};
  pose.neck = {.pitch = 0.2F};
  pose.head = {.pitch = -0.3F + 0.6F * reared, .roll = 0.2F};
  pose.jaw = 0.7F - 0.4F * reared;
  for (const std::size_t side : both_sides) {
    pose.hands[side] = {
        .wrist = on_side({0.42F + 0.15F * reared, 1.5F + reared, -0.7F + 0.75F * reared}, side),
        .angles = {.pitch = 2.5F + 0.7F * reared},
        .curl = 1};
  }
  return pose;
}

}  // namespace

// The pantomime sneak that once made children laugh. The head winds over in jerks until the grin
// is nearly upside down, and the fingers never stop.
Pose creeping(Pose pose, const Beat& beat) {
  const double time = beat.seconds;
  const float lean = fits(time, 1.1, 50);
  pose.hips += glm::vec3(0.07F * lean, -0.14F, 0);
  pose.pelvis.pitch -= 0.12F;
  pose.chest.roll += 0.26F * lean;
  pose.neck.pitch += 0.6F;
  pose.head.roll = 1.35F + 0.75F * fits(time, 2.3, 52) + 0.3F * pose.head.roll;
  pose.ear.roll = -0.5F * pose.head.roll;
  pose.jaw = 0.08F + 0.1F * std::abs(wander(time * 15, 54)) + 0.25F * beat.hunger;
  pose.pupil_size *= 1.5F;
  for (const std::size_t side : both_sides) {
    const auto stream = static_cast<std::uint32_t>(55 + 4 * side);
    const float swing = -beat.step * outwards(side);
    pose.hands[side] = {
        .wrist = on_side({0.72F + 0.08F * fits(time, 0.8, stream), 1.62F + 0.16F * swing,
                          -0.62F - 0.18F * swing - 0.25F * beat.hunger},
                         side),
        .angles = {.yaw = 0.3F * outwards(side), .pitch = 1.5F + 0.5F * beat.hunger},
        .curl = 0.45F + 0.45F * wander(time * 8, stream + 2)};
  }
  return pose;
}

// Head down and jaw wide, Grinny hauls itself along on its hands.
Pose rushing(Pose pose, const Beat& beat) {
  pose.hips += glm::vec3(0, -0.06F, 0.1F);
  pose.pelvis.pitch -= 0.5F * (1 - 0.6F * beat.hunger);
  pose.neck.pitch += 0.55F;
  pose.head.roll *= 0.4F;
  pose.jaw = 0.6F + 0.1F * wander(beat.seconds * 3, 65);
  pose.ear.pitch = -1;
  pose.pupil_size *= 1.8F;
  for (const std::size_t side : both_sides) {
    const float swing = std::clamp(-beat.step * outwards(side), -1.0F, 1.0F);
    const float thrown = std::max(swing, 0.0F);
    const Hand pawing{
        .wrist = on_side({0.72F, 0.38F + 0.55F * thrown * thrown, -0.45F - 0.85F * swing}, side),
        .angles = {.pitch = 0.6F + 1.3F * swing},
        .curl = 0.35F - 0.3F * swing};
    Hand& hand = pose.hands[side];
    hand.wrist = glm::mix(pawing.wrist, hand.wrist, beat.hunger);
    hand.angles.pitch = glm::mix(pawing.angles.pitch, hand.angles.pitch, beat.hunger);
    hand.curl = pawing.curl;
  }
  return pose;
}

Pose growling(Pose pose, float seconds) {
  const float force = ease(0, 0.15F, seconds) * ease(1.5F, 0.9F, seconds);
  pose.jaw = glm::mix(pose.jaw, 0.8F, force);
  pose.neck.pitch += 0.25F * force;
  pose.head.yaw += 0.03F * force * wander(seconds * 22, 66);
  pose.pupil_size *= 1 + force;
  return pose;
}

Pose laughing(Pose pose, float seconds) {
  const float force = ease(0, 0.2F, seconds) * ease(1.9F, 1.3F, seconds);
  const float heave = force * std::sin(2 * pi * 4.5F * seconds);
  pose.hips.y += 0.025F * heave;
  pose.chest.pitch += 0.15F * force + 0.04F * heave;
  pose.head.yaw += 0.42F * force * std::sin(2 * pi * 1.4F * seconds);
  pose.head.pitch += 0.2F * force;
  pose.head.roll *= 1 - 0.7F * force;
  pose.jaw = glm::mix(pose.jaw, 0.4F + 0.15F * heave, force);
  pose.ear.pitch += 0.3F * heave;
  return pose;
}

Pose doing(Pose pose, const Deed& deed, double seconds) {
  pose.pupil_size *= 1.5F;
  switch (deed.kind) {
    case Deed::Kind::search_high:
      return searching_high(pose, deed.progress, seconds);
    case Deed::Kind::search_low:
      return searching_low(pose, deed.progress, seconds);
    case Deed::Kind::topple:
      return toppling(pose, deed.progress);
    case Deed::Kind::force:
      break;
  }
  return forcing(pose, deed.progress);
}

Pose startled(Pose pose, double seconds) {
  pose.hips = hips + glm::vec3(0, -0.1F, 0.06F);
  pose.pelvis = {};
  pose.chest = {.yaw = 0.25F * pose.head.yaw, .pitch = 0.16F, .roll = -0.1F};
  pose.neck = {.yaw = 0.3F * pose.head.yaw, .pitch = 0.1F};
  pose.head.roll = 0.5F + 0.012F * wander(seconds * 21, 68);
  pose.jaw = 0.16F;
  pose.ear = {.roll = -0.3F};
  pose.pupil_size = 0.8F;
  for (const std::size_t side : both_sides) {
    pose.hands[side] = {
        .wrist = on_side({0.56F, side == 0 ? 1.2F : 1.42F, -0.5F}, side),
        .angles = {.yaw = 0.25F * outwards(side), .pitch = 2.85F, .roll = 0.2F * outwards(side)},
        .curl = 0.25F + 0.05F * wander(seconds * 9, 69)};
  }
  return pose;
}

Pose lurking(Pose pose, float head_yaw) {
  pose.hips = {0, 0.36F, 0.42F};
  pose.pelvis = {.pitch = -0.1F};
  pose.chest = {.pitch = -0.22F};
  pose.neck = {.pitch = 0.1F};
  pose.head = {.yaw = wrap_angle(head_yaw), .pitch = 0.15F, .roll = 0.5F};
  pose.jaw = 0;
  pose.ear = {.roll = -0.3F};
  pose.pupil_size = 0.5F;
  for (const std::size_t side : both_sides) {
    pose.hands[side] = {
        .wrist = on_side({0.42F, 0.12F, -0.45F}, side), .angles = {.pitch = 1.45F}, .curl = 0.25F};
  }
  return pose;
}

// The head lies on its side, or the ears would not fit.
Pose crawling(Pose pose, float back, double seconds) {
  const float writhe = std::sin(2 * pi * back / 0.9F);
  pose.hips = {0.05F * writhe, 0.6F, 0.75F + back};
  pose.pelvis = {.pitch = -1, .roll = 0.15F * writhe};
  pose.chest = {.yaw = -0.25F * writhe};
  pose.neck = {.pitch = 1.25F};
  pose.head = {.yaw = 0.1F * writhe, .pitch = 0.15F, .roll = 1.3F + 0.25F * fits(seconds, 0.3, 67)};
  pose.jaw = 0.35F;
  pose.ear = {.roll = -0.8F};
  pose.pupil_size *= 1.8F;
  for (const std::size_t side : both_sides) {
    const float phase = 0.5F * static_cast<float>(side);
    pose.hands[side] = {.wrist = on_side({0.46F, 0.14F, -1.25F}, side) + clawing(back, phase),
                        .angles = {.pitch = 1.6F},
                        .curl = 0.3F};
    pose.feet[side] = {.ankle = on_side({0.3F, 0.2F, 1.6F}, side) + clawing(back, phase + 0.5F),
                       .angles = {.pitch = -1.6F}};
  }
  return pose;
}

}  // namespace nightshift::figure::grinny
