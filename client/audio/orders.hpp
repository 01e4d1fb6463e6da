// What should be heard on one frame. The directing parts write it, and the mixer obeys it.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "client/scene/scene.hpp"
#include "client/scene/sounds.hpp"

namespace nightshift::audio {

struct Order {
  SoundId sound{};
  float gain = 1;                     // on top of its level in the mix
  std::optional<glm::vec3> position;  // none: it is in the listener's head
  float pitch = 1;
  std::size_t owner = 0;          // tells apart loops of one sound, from frame to frame
  std::optional<Loudness> grade;  // it takes the place of distance and of walls
};

// A shot starts when it is ordered. A loop plays for as long as it is ordered on every frame.
using Orders = std::vector<Order>;

// A level may hold thousands of a thing, so only the nearest few are given voices.
void order_nearest(Orders candidates, std::size_t count, glm::vec3 ear, Orders& orders);

}  // namespace nightshift::audio
