// The death sequence. All of it is a function of the time since the catch, so a replay can seek.
#pragma once

#include "client/figure/grinny/pose.hpp"
#include "client/scene/death_styles.hpp"
#include "client/scene/frame.hpp"

namespace nightshift::scene {

inline constexpr float signal_lost_fade = 0.45F;

struct Death {
  float time = 0;     // from 0 to `beat::end`
  glm::vec3 eyes{0};  // the victim's
  float floor = 0;
  float yaw = 0;  // from the victim to Grinny's face, adjusted to clear walls
  const DeathStyle* style = &death_styles.front();
};

// For both functions, `victim` must have been caught. The beats stretch to fit the time that the
// game allows.
float death_time(const Entity& victim, double seconds);
Death death_of(const Entity& victim, const Frame& frame);

// The point of the world where the face is.
glm::vec3 face_place(const Death& death);

figure::grinny::Pose attack_pose(const Death& death);

// `before` is the camera that the victim would have had.
Camera death_camera(const Death& death, const Camera& before, const Comfort& comfort);

Beam death_beam(const Death& death);

TapeWear death_wear(float time);

}  // namespace nightshift::scene
