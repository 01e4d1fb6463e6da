// Spatialisation: the direction, gain, treble and echo with which a sound reaches the listener.
#pragma once

#include "client/scene/scene.hpp"

namespace nightshift::audio {

struct Placement {
  glm::vec3 direction{0};  // x is to the listener's right, y above and z behind; 0 is in the head
  float direct = 1;        // the gain of the straight path
  float treble = 1;        // the straight path's extra gain at 5 kHz
  float echo = 1;          // the gain sent to the reverb
};

// `reach` is the distance in metres within which the sound is at its full level.
Placement place(const scene::Camera& listener, glm::vec3 position, float reach);

// Places a sound whose loudness the game has graded. Its distance is ignored.
Placement place(const scene::Camera& listener, glm::vec3 position, Loudness grade);

// As heard from inside something. `amount` runs from 0 to 1.
Placement muffled(Placement placement, float amount);

}  // namespace nightshift::audio
