#include "client/modes/night_watch/figure/cast/manners.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"

namespace nightshift::figure::cast {
namespace {

using biped::Posture;

// Moves from -1 to 1 and back like an air cylinder: at constant speed, then hard against a stop.
float stroke(double seconds, double period) {
  const auto phase = static_cast<float>(glm::fract(seconds / period));
  return std::clamp(7 * std::abs(phase - 0.5F) - 1.75F, -1.0F, 1.0F);
}

// Standing and staring. The lids are out of step.
Posture attending(const Beat& beat) {
  const auto blink = [&](double delay) {
    const auto time = static_cast<float>(std::fmod(beat.seconds + delay, 5.3));
    return ease(0, 0.15F, time) * ease(0.6F, 0.3F, time);
  };
  return {.chest = {.yaw = 0.15F * beat.gaze.yaw},
          .head = beat.gaze,
          .jaw = 0.06F,
          .lids = {glm::mix(0.3F, 1.0F, blink(0)), glm::mix(0.12F, 1.0F, blink(0.22))}};
}

// The act that the animatronic performed on stage thirty years ago.
Posture performing(const Beat& beat) {
  const float slow = stroke(beat.seconds, 3.2);
  const float quick = stroke(beat.seconds, 0.8);
  const float even = stroke(beat.seconds, 1.6);
  Posture posture = attending(beat);
  posture.chest.yaw += 0.14F * slow;
  posture.head.roll = 0.1F * even;
  posture.jaw = 0.13F + 0.11F * stroke(beat.seconds, 0.53) * ease(-0.3F, 0, slow);
  switch (beat.species) {
    case Species::walrus:
      posture.wrists = {
          {{0.02F, -0.4F, -0.2F}, {0.14F + 0.14F * even, -0.08F + 0.1F * quick, -0.36F}}};
      break;
    case Species::cow:
      posture.wrists[1] = {0.16F + 0.2F * slow, -0.14F + 0.08F * slow, -0.36F};
      posture.pelvis.roll = 0.07F * even;
      posture.jaw *= 1.6F;
      break;
    case Species::owl:
      posture.wrists = {{{0.1F, -0.45F, -0.15F}, {0.26F, -0.05F + 0.1F * even, -0.3F}}};
      posture.head.roll = 0.55F * slow;
      break;
    case Species::crocodile:
      posture.wrists = {
          {{-0.02F, -0.2F + 0.09F * quick, -0.24F}, {-0.02F, -0.2F - 0.09F * quick, -0.24F}}};
      posture.head.yaw += 0.35F * slow;
      break;
    case Species::cat:
      posture.wrists = {
          {{0.16F, -0.08F, -0.3F}, {-0.12F + 0.12F * even, -0.12F - 0.05F * even, -0.36F}}};
      posture.head.roll = 0.3F + 0.06F * even;
      break;
    case Species::pig:
      posture.wrists = {
          {{0.15F, -0.3F, -0.33F}, {0.08F + 0.06F * quick, 0.1F + 0.18F * slow, -0.24F}}};
      posture.chest.pitch = -0.12F + 0.12F * slow;
      break;
  }
  return posture;
}

// Every so often the act sticks, and the animatronic only stares.
Posture idling(const Beat& beat) {
  constexpr double period = 11;
  constexpr double act = 8;
  const double late = std::max(std::fmod(beat.seconds, period) - act, 0.0);
  const double acts = std::floor(beat.seconds / period);
  Beat stuck = beat;
  stuck.seconds -= late + acts * (period - act);
  Posture posture = performing(stuck);
  const float stare =
      ease(0.3F, 0.5F, static_cast<float>(late)) * ease(3, 2.8F, static_cast<float>(late));
  for (float& lid : posture.lids) lid *= 1 - stare;
  return posture;
}

Posture running_down(const Beat& beat) {
  const float effort = ease(0.2F, 0.9F, fits(beat.seconds, 2.1, 200));
  Posture posture{.shift = {0, -0.05F, 0.03F},
                  .chest = {.pitch = -0.26F + 0.08F * effort, .roll = 0.07F},
                  .head = {0.4F * beat.gaze.yaw, -0.5F + 0.3F * effort, 0.2F},
                  .jaw = 0.2F,
                  .lids = {0.72F - 0.3F * effort, 0.55F - 0.3F * effort}};
  posture.wrists[1] = {0.05F, -0.56F + 0.16F * effort, -0.1F - 0.2F * effort};
  return posture;
}

Posture begging(const Beat& beat) {
  Posture posture = attending(beat);
  const float grasp = stroke(beat.seconds, 1.3);
  posture.chest.pitch = -0.17F;
  posture.head.pitch += 0.12F;
  posture.jaw = 0.27F + 0.25F * stroke(beat.seconds, 0.65);
  posture.lids = {};
  posture.wrists = {
      {{-0.04F, -0.22F, -0.46F - 0.07F * grasp}, {-0.04F, -0.26F, -0.46F + 0.07F * grasp}}};
  return posture;
}

// Caught where it should not be, the animatronic keeps quite still.
Posture straying(const Beat& beat) {
  Posture posture{.chest = {.roll = -0.06F}, .head = beat.gaze, .jaw = 0.16F};
  posture.head.roll = 0.42F + 0.05F * fits(beat.seconds, 3.7, 202);
  posture.head.pitch -= 0.1F;
  posture.wrists = {{{0.14F, -0.58F, 0}, {0.14F, -0.58F, 0}}};
  return posture;
}

Posture following(const Beat& beat) {
  Posture posture = attending(beat);
  posture.head.roll = -0.2F;
  posture.wrists[1] = {-0.05F, -0.24F, -0.54F};
  return posture;
}

Posture being_tended(const Beat& beat) {
  const float shiver = 0.02F * wander(beat.seconds * 14, 204);
  return {.chest = {.pitch = 0.1F, .roll = shiver},
          .head = {.pitch = 0.3F + shiver, .roll = 0.08F * stroke(beat.seconds, 0.9)},
          .jaw = 0.25F + 0.15F * stroke(beat.seconds, 0.45),
          .lids = {0.6F, 0.6F},
          .wrists = {{{0.26F, -0.5F + shiver, 0}, {0.26F, -0.5F - shiver, 0}}}};
}

// The suit is only being worn. Its head is prised back, and its arms are thrown about.
Posture raging(const Beat& beat) {
  const auto jerk = [&](std::uint32_t stream) { return fits(beat.seconds, 0.8, stream); };
  Posture posture{.shift = {0, -0.07F, 0},
                  .chest = {0.2F * jerk(206), -0.14F, 0.14F * jerk(208)},
                  .head = {beat.gaze.yaw, beat.gaze.pitch + 0.22F,
                           0.4F * jerk(210) + 0.012F * wander(beat.seconds * 21, 212)},
                  .jaw = 0.22F,
                  .jaw_drop = 0.13F};
  for (const std::size_t side : both_sides) {
    const auto stream = static_cast<std::uint32_t>(214 + 4 * side);
    posture.wrists[side] = {0.32F + 0.1F * jerk(stream), 0.22F * jerk(stream + 2), -0.3F};
  }
  return posture;
}

Posture hanging_slack(const Beat& /*beat*/) {
  return {.shift = {0.03F, -0.1F, 0.06F},
          .pelvis = {.roll = 0.06F},
          .chest = {.pitch = -0.34F, .roll = -0.17F},
          .head = {.yaw = 0.15F, .pitch = -0.32F, .roll = -0.55F},
          .jaw = 0.32F,
          .jaw_drop = 0.025F,
          .wrists = {{{0, -0.62F, 0}, {0, -0.62F, 0}}}};
}

// As if on strings: the body still hangs, but the face is dragged round and a hand gropes.
Posture prowling(const Beat& beat) {
  Posture posture = hanging_slack(beat);
  posture.head = {beat.gaze.yaw, beat.gaze.pitch - 0.08F, -0.7F + 0.2F * beat.step};
  posture.jaw += 0.08F * beat.step;
  posture.wrists[0] = {0, -0.02F + 0.06F * fits(beat.seconds, 0.6, 222), -0.6F};
  return posture;
}

Posture stare(const Beat& beat) {
  return {.shift = {0, -0.04F, -0.05F},
          .chest = {.pitch = -0.3F},
          .head = beat.gaze,
          .jaw = 0.42F,
          .jaw_drop = 0.02F,
          .wrists = {{{0.04F, -0.62F, 0.05F}, {0.04F, -0.62F, 0.05F}}}};
}

Posture wave(const Beat& beat) {
  Posture posture = straying(beat);
  posture.wrists[1] = {0.24F + 0.12F * stroke(beat.seconds, 1.1), 0.3F, -0.2F};
  return posture;
}

Posture sing(const Beat& beat) {
  const float sway = stroke(beat.seconds, 2.4);
  return {.chest = {.pitch = 0.12F, .roll = 0.1F * sway},
          .head = {.pitch = 0.35F, .roll = 0.2F * sway},
          .jaw = 0.3F + 0.2F * stroke(beat.seconds, 0.6),
          .lids = {0.9F, 0.9F},
          .wrists = {{{0.42F, -0.05F, -0.3F}, {0.42F, -0.05F, -0.3F}}}};
}

// At something over the shoulder of whoever it faces.
Posture point(const Beat& beat) {
  Posture posture{.chest = {.pitch = 0.1F}, .head = {beat.gaze.yaw - 0.25F, 0.15F}, .jaw = 0.3F};
  posture.wrists[1] = {0.1F + 0.01F * wander(beat.seconds * 12, 224), 0.2F, -0.58F};
  return posture;
}

Posture hide_eyes(const Beat& beat) {
  const float shiver = 0.015F * wander(beat.seconds * 14, 226);
  return {.chest = {.pitch = -0.15F, .roll = shiver},
          .head = {.pitch = -0.55F},
          .lids = {1, 1},
          .wrists = {{{-0.16F, 0.36F, -0.36F}, {-0.16F, 0.36F, -0.36F}}}};
}

// The head has gone all the way round.
Posture look_back(const Beat& beat) {
  return {.head = {.yaw = pi + 0.1F * fits(beat.seconds, 1.3, 228)}};
}

struct Manner {
  std::string_view state;
  Posture (*posture)(const Beat& beat);
};

constexpr std::array manners{
    Manner{entity_state::run_down, running_down},
    Manner{entity_state::hungry, begging},
    Manner{entity_state::astray, straying},
    Manner{entity_state::walking, attending},
    Manner{entity_state::following, following},
    Manner{entity_state::tended, being_tended},
    Manner{entity_state::raging, raging},
    Manner{entity_state::husk, hanging_slack},
    Manner{entity_state::prowling, prowling},
    Manner{staring, stare},
    Manner{waving, wave},
    Manner{singing, sing},
    Manner{pointing, point},
    Manner{hiding_eyes, hide_eyes},
    Manner{looking_back, look_back},
};

}  // namespace

Posture posture_for(std::string_view state, const Beat& beat) {
  const auto* const manner = std::ranges::find(manners, state, &Manner::state);
  Posture posture = manner == manners.end() ? idling(beat) : manner->posture(beat);
  // The animatronic was never built to walk, and rocks from foot to foot.
  const float rock = beat.step * beat.pace;
  posture.pelvis.roll += 0.09F * rock;
  posture.pelvis.yaw += 0.16F * rock;
  posture.head.roll += 0.06F * rock;
  for (const std::size_t side : both_sides) posture.wrists[side].z += 0.14F * rock * outwards(side);
  return posture;
}

}  // namespace nightshift::figure::cast
