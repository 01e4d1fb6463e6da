// A walking body: its state, its physical properties, and the input that controls it.
#pragma once

#include <cstdint>

#include "shared/world/geometry.hpp"

namespace nightshift::inline world {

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
  bool use = false;   // held down to work a machine, or to ease a door
  // In a mode with a camera. Each button acts as it goes down.
  bool shove = false;
  bool flash = false;
  std::uint32_t shown = 0;  // with `flash`, the tick that was on the screen; 0 for the newest
  // In a mode with hideouts.
  bool throw_ball = false;  // acts as it goes down
  bool hold_breath = false;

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

// A body's size and movement parameters.
struct Physique {
  float radius = 0;
  float height = 0;
  float eye_height = 0;
  float step_height = 0;
  float speed = 0;         // m/s
  float acceleration = 0;  // m/s², in starting, stopping and changing direction
  float gravity = 0;       // m/s²
  float back_drag = 0;     // the share of its speed that is lost in walking backwards
  float side_drag = 0;     // the share that is lost in walking sideways

  bool operator==(const Physique&) const = default;
};

// The cone in which one body can see another.
struct Gaze {
  float angle = 0;       // from the middle to the edge
  float lit_range = 0;   // while the player's beam shines
  float dark_range = 0;  // in any light

  bool operator==(const Gaze&) const = default;
};

}  // namespace nightshift::inline world
