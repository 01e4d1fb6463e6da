// The limits of a person's hands on the controls. The bots of every mode keep to these limits.
#pragma once

#include "shared/world/body.hpp"
#include "shared/world/geometry.hpp"
#include "shared/world/ticks.hpp"

namespace nightshift::bots {

inline constexpr float fastest_turn = 8;  // rad/s
// A gap between views that is longer than this does not allow a wider turn.
inline constexpr Ticks longest_view_gap{6};

// Sets the movement keys so that a body walks along `way` on the floor plan, whichever way the
// input faces. The bot can therefore walk without turning first.
inline Input walking(Input input, glm::vec2 way) {
  const glm::vec2 ahead = heading(input.yaw);
  input.forward = glm::dot(way, ahead);
  input.strafe = glm::dot(way, glm::vec2(-ahead.y, ahead.x));
  return input;
}

}  // namespace nightshift::bots
