// How a sound in the room reaches the listener: from where, how loud, how dull and how echoing.
#pragma once

#include "client/scene/scene.hpp"

namespace nightshift::audio {

struct Placement {
  glm::vec3 direction{0};  // x is to the listener's right, y above and z behind; 0 is in the head
  float direct = 1;        // the gain of the straight path
  float treble = 1;        // its further gain at 5 kHz
  float echo = 1;          // the gain of the path by way of the walls
};

// `reach` is the distance in metres within which the sound is at its full level.
Placement place(const scene::Camera& listener, glm::vec3 position, float reach);

// For a sound that the game has graded, however near or far its position is.
Placement place(const scene::Camera& listener, glm::vec3 position, Loudness grade);

}  // namespace nightshift::audio
