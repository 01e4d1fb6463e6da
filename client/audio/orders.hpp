// Orders: requests to the mixer to play sounds, collected afresh on each frame.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "client/scene/scene.hpp"
#include "client/scene/sounds.hpp"

namespace nightshift::audio {

struct Order {
  SoundId sound{};
  float gain = 1;                     // multiplies the sound's level in the mix
  std::optional<glm::vec3> position;  // none for a sound in the listener's head
  float pitch = 1;
  std::size_t owner = 0;          // identifies a loop among others of the same sound, across frames
  std::optional<Loudness> grade;  // if set, replaces attenuation by distance and walls
};

// A one-shot sound starts when it is ordered. A loop plays as long as it is ordered on every frame.
using Orders = std::vector<Order>;

// Orders the `count` candidates nearest to `ear`, since a level may hold thousands of sources.
void order_nearest(Orders candidates, std::size_t count, glm::vec3 ear, Orders& orders);

}  // namespace nightshift::audio
