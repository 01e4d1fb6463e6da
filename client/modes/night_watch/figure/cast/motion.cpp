#include "client/modes/night_watch/figure/cast/motion.hpp"

#include <glm/common.hpp>

#include "client/figure/grinny/anatomy.hpp"
#include "client/figure/noise.hpp"
#include "client/modes/night_watch/figure/cast/design.hpp"
#include "client/modes/night_watch/figure/cast/heart.hpp"
#include "client/modes/night_watch/figure/models.hpp"

namespace nightshift::figure::cast {
namespace {

constexpr Stride waddle{.stance = {0.15F, 0, 0},
                        .lead = {0.26F, 0.26F},
                        .trail = 0.28F,
                        .lift = {0.07F, 0.09F},
                        .full_speed = 1.1F,
                        .slowest_swing = 0.5F};

constexpr float neck_limit = 2.1F;   // radians; unnaturally far, on purpose
constexpr float neck_delay = 0.8F;   // seconds before the motor starts
constexpr float neck_speed = 1.5F;   // radians a second
constexpr float neck_slack = 0.12F;  // radians; the motor does not start for a smaller error
constexpr float eye_limit = 0.5F;
constexpr float change_seconds = 0.45F;
constexpr float possession_seconds = 1.2F;
constexpr float vanished = 0.001F;  // the scale of a part that is not to be seen

void resize(Figure& figure, Bone part, glm::vec3 pivot, float scale) {
  figure.bones[part] = hinged(figure.bones[part], pivot, glm::mat3(std::max(scale, vanished)));
}

}  // namespace

Motion::Motion(Species species, const Direction& direction, const FloorHeight& floor)
    : species_(species),
      now_(direction),
      carriage_(waddle, direction.whereabouts, floor),
      gaze_(wanted_gaze()),
      possession_(direction.state == entity_state::raging ? 1 : 0) {}

std::vector<glm::vec3> Motion::advance(const Direction& direction, const FloorHeight& floor) {
  const float dt =
      std::max(static_cast<float>(direction.whereabouts.seconds - now_.whereabouts.seconds), 0.0F);
  if (direction.state != now_.state) {
    former_ = posture();
    settled_ = 0;
  }
  now_ = direction;
  settled_ = std::min(settled_ + dt / change_seconds, 1.0F);
  const float growth = now_.state == entity_state::raging ? dt : -3 * dt;
  possession_ = std::clamp(possession_ + growth / possession_seconds, 0.0F, 1.0F);
  turn_neck(dt);
  return carriage_.advance(direction.whereabouts, floor);
}

Angles Motion::wanted_gaze() const {
  if (!now_.watched) return {};
  const Angles to = biped::angles_to(carriage_.whereabouts(), head_middle.y + 0.08F, *now_.watched);
  return {.yaw = std::clamp(to.yaw, -neck_limit, neck_limit),
          .pitch = std::clamp(to.pitch, -0.5F, 0.5F)};
}

void Motion::turn_neck(float dt) {
  const Angles wanted = wanted_gaze();
  const glm::vec2 error(wanted.yaw - gaze_.yaw, wanted.pitch - gaze_.pitch);
  const float miss = glm::length(error);
  if (neglected_for_ < neck_delay) {
    neglected_for_ = miss > neck_slack ? neglected_for_ + dt : 0;
    return;
  }
  const float share = miss > neck_speed * dt ? neck_speed * dt / miss : 1;
  gaze_.yaw += error.x * share;
  gaze_.pitch += error.y * share;
  if (share == 1) neglected_for_ = 0;
}

biped::Posture Motion::posture() const {
  // Offset the time by species, so that no two members move in step.
  const double seconds = now_.whereabouts.seconds + 1.9 * static_cast<double>(species_);
  biped::Posture posture =
      posture_for(now_.state, {species_, seconds, carriage_.pace(), carriage_.step(), gaze_});
  if (now_.speaking) posture.jaw = 0.2F + 0.18F * wander(seconds * 11, 232);
  // The eyes turn to the target ahead of the head.
  const Angles wanted = wanted_gaze();
  const glm::vec3 sight = view_direction(wanted.yaw, wanted.pitch) * rotation(posture.head);
  posture.eyes = {.yaw = std::clamp(std::atan2(-sight.x, -sight.z), -eye_limit, eye_limit),
                  .pitch = std::clamp(sight.y, -eye_limit, eye_limit)};
  return mix(former_, posture, ease(0, 1, settled_));
}

void Motion::work_eyes(Figure& figure) const {
  const bool empty = heart_rate(now_.state) == 0 || possession_ > 0.3F;
  const bool dim = now_.state == entity_state::run_down || now_.state == entity_state::tended;
  for (const std::size_t side : both_sides) {
    const glm::vec3 eye = on_side(build_of(design_of(species_)).eye, side);
    resize(figure, bone::eye[side], eye, empty ? 0 : 1);
    resize(figure, bone::lid[side], eye, empty ? 0 : 1);
    figure.bones[bone::glint[side]] = figure.bones[bone::eye[side]];
    resize(figure, bone::glint[side], eye, dim ? 0 : 1);
    figure.bones[bone::coal[side]] = figure.bones[bone::head];
    resize(figure, bone::coal[side], eye, 1.6F * ease(0.3F, 1, possession_));
  }
}

void Motion::work_heart(Figure& figure) const {
  const Design& design = design_of(species_);
  const double rate = heart_rate(now_.state);
  const double beats = now_.whereabouts.seconds * rate;
  const auto phase = static_cast<float>(glm::fract(beats));
  const float throb =
      rate == 0 ? 0
                : std::max(ease(0.28F, 0, phase), 0.6F * ease(0.2F, 0, std::abs(phase - 0.36F)));
  resize(figure, bone::heart, heart_place(design), 0.9F + 0.35F * throb);
  // A heart that has run down goes dark between beats.
  const float resting = rate < 1 ? 0.25F : 0.9F;
  resize(figure, bone::flame, heart_place(design),
         rate == 0 ? 0 : glm::mix(resting, 1.3F, std::sqrt(throb)));
  const float ticks = static_cast<float>(std::fmod(std::floor(beats), 16)) + ease(0, 0.15F, phase);
  for (const std::size_t side : both_sides) {
    figure.bones[bone::cog[side]] = hinged(figure.bones[bone::chest], cog_place(design, side),
                                           rotation({.roll = outwards(side) * ticks * pi / 8}));
  }
}

Figure Motion::grin(const Figure& host) const {
  const float forced = ease(0, 1, possession_);
  const glm::vec3 mouth =
      head_middle + turned_round(design_of(species_).mouth) + glm::vec3(0, 0, 0.15F * (1 - forced));
  const glm::mat4 upper =
      host.bones[bone::head] * bone_at(grinny::from_face(grinny::face::grin), mouth,
                                       rotation({.pitch = -0.2F}) * glm::mix(0.2F, 0.74F, forced));
  const float gape = 0.09F + 0.07F * wander(now_.whereabouts.seconds * 2, 230);
  Figure figure{.kind = &grin_model, .position = host.position};
  figure.bones.fill(upper);
  figure.bones[grinny::bone::jaw] =
      hinged(upper, grinny::from_face(grinny::face::jaw_hinge), rotation({.pitch = -gape}));
  return figure;
}

void Motion::add_figures(std::vector<Figure>& figures) const {
  Figure figure = carriage_.posed(build_of(design_of(species_)), posture());
  figure.kind = &cast_model;
  figure.look = static_cast<std::uint32_t>(species_);
  const float wag =
      heart_rate(now_.state) == 0 ? 0 : 0.18F * wander(now_.whereabouts.seconds * 0.8, 231);
  figure.bones[bone::tail] = hinged(figure.bones[bone::pelvis], tail_root, rotation({.yaw = wag}));
  work_eyes(figure);
  work_heart(figure);
  figures.push_back(figure);
  if (possession_ > 0) figures.push_back(grin(figure));
}

}  // namespace nightshift::figure::cast
