// What a person's hands can do. The bots of every mode keep to it.
#pragma once

#include "shared/world/body.hpp"
#include "shared/world/geometry.hpp"
#include "shared/world/ticks.hpp"

namespace nightshift::bots {

inline constexpr float fastest_turn = 8;  // rad/s
// A longer wait for a view buys no wider turn.
inline constexpr Ticks longest_view_gap{6};

// Sets the keys that take a body along a vector on the floor plan, whichever way the input faces.
// So walking does not wait for a turn.
inline Input walking(Input input, glm::vec2 way) {
  const glm::vec2 ahead = heading(input.yaw);
  input.forward = glm::dot(way, ahead);
  input.strafe = glm::dot(way, glm::vec2(-ahead.y, ahead.x));
  return input;
}

}  // namespace nightshift::bots
