// A tile of cloudy noise: the source of all grime, damp and wear.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/ext/vector_float2.hpp>
#include <vector>

namespace nightshift::render {

// Smoothstep from 0 at `low` to 1 at `high`. `high` may be less than `low`.
inline float ramp(float low, float high, float value) {
  const float along = std::clamp((value - low) / (high - low), 0.0F, 1.0F);
  return along * along * (3 - 2 * along);
}

class Noise {
 public:
  static constexpr int side = 256;

  Noise();

  // Mostly between 0.2 and 0.8. The noise repeats every 1 unit, and its largest clouds are about a
  // quarter of a unit across.
  float at(glm::vec2 point) const {
    // The offset makes every likely coordinate positive, so that truncation rounds down.
    const glm::vec2 scaled = point * float{side} + 64.0F * side;
    const auto x = static_cast<unsigned>(static_cast<int>(scaled.x));
    const auto y = static_cast<unsigned>(static_cast<int>(scaled.y));
    const float across = scaled.x - static_cast<float>(static_cast<int>(x));
    const float down = scaled.y - static_cast<float>(static_cast<int>(y));
    const float top = cell(x, y) + (cell(x + 1, y) - cell(x, y)) * across;
    const float bottom = cell(x, y + 1) + (cell(x + 1, y + 1) - cell(x, y + 1)) * across;
    return top + (bottom - top) * down;
  }

 private:
  float cell(unsigned x, unsigned y) const { return cells_[(y % side) * side + x % side]; }

  std::vector<float> cells_;
};

}  // namespace nightshift::render
