// A walking body, and what a player can ask of one.
#pragma once

#include <cstdint>

#include "shared/world/geometry.hpp"

namespace nightshift {

// Changes whenever the same input would move a body differently. A client predicts only while its
// version is the server's.
inline constexpr std::uint32_t movement_version = 1;

inline constexpr float max_pitch = 1.5F;

// The controls for one tick.
struct Input {
  float forward = 0;  // -1 to 1
  float strafe = 0;   // -1 to 1; positive is right
  float yaw = 0;
  float pitch = 0;
  bool light = true;  // the flashlight's switch

  bool operator==(const Input&) const = default;
};

// An upright cylinder.
struct Body {
  glm::vec3 position{0};  // at the feet
  glm::vec3 velocity{0};
  float yaw = 0;
  float pitch = 0;

  bool operator==(const Body&) const = default;
};

// A body's build and pace.
struct Physique {
  float radius = 0;
  float height = 0;
  float eye_height = 0;
  float step_height = 0;
  float speed = 0;         // m/s
  float acceleration = 0;  // m/s², in starting, stopping and changing direction
  float gravity = 0;       // m/s²

  bool operator==(const Physique&) const = default;
};

}  // namespace nightshift
