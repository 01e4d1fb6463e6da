#include "client/modes/night_watch/figure/crew/motion.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"
#include "client/modes/night_watch/figure/crew/anatomy.hpp"
#include "client/modes/night_watch/figure/crew/stand_in.hpp"
#include "client/modes/night_watch/figure/models.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::figure::crew {
namespace {

using biped::Posture;

constexpr Stride walk{.stance = {0.1F, 0, 0},
                      .lead = {0.3F, 0.3F},
                      .trail = 0.33F,
                      .lift = {0.08F, 0.08F},
                      .full_speed = 1.3F,
                      .slowest_swing = 0.45F};
constexpr float resting_lid = 0.36F;
constexpr float neck_limit = 1.1F;
constexpr glm::vec3 hanging{0.055F, -0.52F, -0.04F};

float sway(double seconds, double period) {
  return std::sin(2 * pi * static_cast<float>(glm::fract(seconds / period)));
}

Posture standing(double time, Angles gaze) {
  const float weight = wander(time * 0.25, 310);
  return {
      .shift = {0.018F * weight, 0, 0},
      .pelvis = {.roll = 0.025F * weight},
      .chest = {.yaw = 0.2F * gaze.yaw, .pitch = 0.012F * sway(time, 4.1), .roll = -0.03F * weight},
      .head = {gaze.yaw + 0.1F * wander(time * 0.35, 311), gaze.pitch,
               0.04F * wander(time * 0.3, 312)},
      .lids = {resting_lid, resting_lid},
      .wrists = {hanging, hanging}};
}

// One hand on a hip, and a look at the watch on the other every few seconds.
void fidget(Posture& posture, double time) {
  const float checking = ease(0.2F, 0.6F, sway(time, 4.5));
  posture.wrists = {glm::mix(hanging, {-0.1F, -0.14F, -0.3F}, checking), {0.02F, -0.36F, -0.02F}};
  posture.head.pitch -= 0.45F * checking;
  posture.head.roll += 0.1F;
  posture.shift += glm::vec3(0.03F * sway(time, 2.2), -0.008F - 0.008F * sway(time, 0.4), 0);
}

// Each person has a habit, for their hands, while they are looked at.
void occupy_hands(Posture& posture, double time, std::uint32_t look) {
  const float wring = 0.015F * sway(time, 1.7);
  switch (look % 7 % 3) {
    case 0:
      posture.wrists = {{{-0.04F, -0.36F + wring, -0.2F}, {-0.04F, -0.35F - wring, -0.23F}}};
      break;
    case 1:
      posture.wrists[1] = {0.03F, -0.24F + wring, -0.24F};
      posture.head.roll -= 0.06F * ease(0.55F, 0.85F, sway(time, 9));
      break;
    default:
      posture.wrists.fill({0.08F, -0.4F, -0.06F});
      posture.chest.roll += 0.04F;
  }
}

// Both fists beat on the glass.
void plead(Posture& posture, double time) {
  const float beat = sway(time, 0.62);
  posture.shift.z = -0.08F;
  posture.chest.pitch = -0.16F;
  posture.head.pitch += 0.1F;
  posture.head.roll = 0.1F * sway(time, 1.9);
  posture.jaw = 0.2F + 0.07F * wander(time * 7, 319);
  posture.lids = {0.08F, 0.08F};
  posture.wrists = {{{0.08F, 0.16F, -0.34F + 0.08F * beat}, {0.08F, 0.2F, -0.34F - 0.08F * beat}}};
}

void glare(Posture& posture) {
  posture.shift.z = -0.1F;
  posture.chest.pitch = -0.22F;
  posture.head.pitch -= 0.22F;
  posture.lids = {0.5F, 0.5F};
  posture.wrists[0] = {0.06F, 0.12F, -0.32F};
}

void work(Posture& posture, double time) {
  const float scrub = sway(time, 0.7) * ease(-0.5F, 0, sway(time, 6));
  posture.chest = {.yaw = 0.06F * scrub, .pitch = -0.24F};
  posture.head = {.yaw = 0.2F * wander(time * 0.4, 313), .pitch = -0.45F};
  posture.wrists = {
      {{-0.04F, -0.26F, -0.36F}, {-0.05F + 0.08F * scrub, -0.2F + 0.03F * scrub, -0.38F}}};
}

}  // namespace

Motion::Motion(std::uint32_t look, const Direction& direction, const FloorHeight& floor)
    : look_(look),
      now_(direction),
      carriage_(walk, direction.whereabouts, floor),
      posture_(wanted_posture()) {}

std::vector<glm::vec3> Motion::advance(const Direction& direction, const FloorHeight& floor) {
  const float dt =
      std::max(static_cast<float>(direction.whereabouts.seconds - now_.whereabouts.seconds), 0.0F);
  now_ = direction;
  posture_ = mix(posture_, wanted_posture(), catch_up(dt, 0.14F));
  return carriage_.advance(direction.whereabouts, floor);
}

// Each face has a different time offset, so that a queue does not sway in unison.
double Motion::own_time() const { return now_.whereabouts.seconds + (look_ % 97) * 0.73; }

Posture Motion::wanted_posture() const {
  const double time = own_time();
  Angles gaze;
  if (now_.watched) gaze = biped::angles_to(carriage_.whereabouts(), build.eye.y, *now_.watched);
  if (std::abs(gaze.yaw) > 1.5F * neck_limit) gaze = {};
  gaze = {.yaw = std::clamp(gaze.yaw, -neck_limit, neck_limit),
          .pitch = std::clamp(gaze.pitch, -0.4F, 0.4F)};

  Posture posture = standing(time, gaze);
  if (now_.pose == pose_kind::pleading || now_.pose == pose_kind::unravelling) {
    plead(posture, time);
  } else if (now_.pose == pose_kind::glaring) {
    glare(posture);
  } else if (now_.pose == pose_kind::thanking) {
    posture.head.pitch -= 0.15F * ease(0, 1, sway(time, 1.1));
    posture.wrists[1] = {0.1F + 0.04F * sway(time, 0.6), 0.14F, -0.2F};
  } else if (now_.state == hands_up) {
    posture.chest.pitch = 0.1F;
    posture.wrists.fill({0.12F, 0.16F, -0.26F});
  } else if (now_.examined) {
    posture.head.pitch += 0.12F;
    posture.wrists = {{{-0.025F, 0.05F, -0.2F}, {-0.025F, 0.05F, -0.2F}}};
  } else if (now_.speaking) {
    posture.head.pitch += 0.05F * wander(time * 3, 314);
    posture.wrists[1] = {0.05F + 0.05F * wander(time * 1.5, 315), -0.3F, -0.26F};
  } else if (now_.state == entity_state::impatient) {
    fidget(posture, time);
  } else if (now_.state == entity_state::working) {
    work(posture, time);
  } else if (now_.state == waving) {
    posture.wrists[1] = {0.22F + 0.1F * sway(time, 0.6), 0.3F, -0.14F};
  } else if (now_.state == cheering) {
    const float bounce = sway(time, 0.5);
    posture.shift.y -= 0.04F * (1 + bounce);
    posture.wrists.fill({0.14F, 0.36F + 0.08F * bounce, -0.12F});
    posture.jaw = 0.14F;
  } else if (now_.watched && now_.state != entity_state::walking && !now_.state.empty()) {
    occupy_hands(posture, time, look_);
  }
  // The eyes hold the player's, but for a glance aside now and then.
  posture.eyes = {.yaw = std::clamp(gaze.yaw - posture.head.yaw, -0.4F, 0.4F) +
                         0.4F * std::pow(fits(time, 1.7, 316), 5.0F),
                  .pitch = std::clamp(gaze.pitch - posture.head.pitch, -0.25F, 0.25F)};
  return posture;
}

std::vector<Figure> Motion::figures() const {
  const double time = own_time();
  Posture posture = posture_;
  // Blinks come unevenly, and sometimes two together.
  const auto since_blink = static_cast<float>(std::fmod(time + wander(time * 0.4, 317), 3.1));
  const float blink = ease(0, 0.06F, since_blink) * ease(0.2F, 0.1F, since_blink);
  for (float& lid : posture.lids) lid = glm::mix(lid, 1.0F, blink);
  if (now_.speaking) posture.jaw += 0.1F + 0.1F * wander(time * 13, 318);
  show_quirk(posture, now_.pose, time);
  if (now_.undone > 0) convulse(posture, now_.undone, time);

  const float swing = carriage_.step() * carriage_.pace();
  posture.pelvis.yaw += 0.1F * swing;
  posture.chest.yaw -= 0.18F * swing;
  for (const std::size_t side : both_sides)
    posture.wrists[side].z += 0.17F * swing * outwards(side);

  Figure figure = carriage_.posed(build, posture);
  figure.kind = &crew_model;
  figure.look = look_;
  unseat_eyes(figure, now_.pose, time);
  if (now_.undone == 0) return {figure};
  come_apart(figure, now_.undone, time);
  Figure stuffing = figure;
  stuffing.kind = &stuffing_model;
  stuffing.look = 0;
  return {figure, stuffing};
}

Figure at_attention(std::uint32_t look) {
  const biped::Carriage carriage(walk, {}, [](glm::vec3 /*feet*/) { return 0.0F; });
  Figure figure =
      carriage.posed(build, {.lids = {resting_lid, resting_lid}, .wrists = {hanging, hanging}});
  figure.kind = &crew_model;
  figure.look = look;
  return figure;
}

}  // namespace nightshift::figure::crew
