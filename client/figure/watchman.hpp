// The night watchman as others see him: uniform, cap and flashlight.
#pragma once

#include "client/figure/figure.hpp"
#include "shared/world/entity_id.hpp"

namespace nightshift::figure::watchman {

struct Pose {
  glm::vec3 position{0};
  float yaw = 0;
  float pitch = 0;
  glm::vec3 travel{0};  // his direction in the world; length 1 at full speed
  float steps = 0;      // a foot lands on each whole number
  float cower = 0;      // 1 shrinks back, with an arm before his face
  bool shining = false;
  bool carrying = false;
  bool photographing = false;        // he has no flashlight, and both hands hold a camera up
  EntityId player = EntityId::none;  // if set, he wears bands of this player's colour
};

// A `look` of 0 is his plain uniform. From this one on, he wears each of the players' colours.
inline constexpr std::uint32_t first_banded_look = 8;

FigureMesh build_mesh(Detail detail, std::uint32_t variant);
Figure posed(const Pose& pose);

// Just in front of the flashlight's glass, in the world.
glm::vec3 lens(const Figure& figure);

// The transform of the camera that he holds, with the camera's back towards z.
glm::mat4 camera_grip(const Figure& figure);

// His left hand, in the world.
glm::vec3 free_hand(const Figure& figure);

}  // namespace nightshift::figure::watchman
