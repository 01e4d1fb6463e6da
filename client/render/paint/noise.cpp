#include "client/render/paint/noise.hpp"

#include <stb_perlin.h>

namespace nightshift::render {

Noise::Noise() {
  constexpr int coarsest = 4;  // waves across the tile
  constexpr float roughness = 0.66F;
  cells_.reserve(std::size_t{side} * side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      float sum = 0.5F;
      float weight = 0.42F;
      for (int waves = coarsest; waves < side; waves *= 2) {
        const glm::vec2 point = glm::vec2(x, y) * (static_cast<float>(waves) / side);
        const float layer = static_cast<float>(waves) + 0.37F;
        sum += weight * stb_perlin_noise3(point.x, point.y, layer, waves, waves, 0);
        weight *= roughness;
      }
      cells_.push_back(std::clamp(sum, 0.0F, 1.0F));
    }
  }
}

}  // namespace nightshift::render
