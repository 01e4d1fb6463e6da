// Grids and cracks, which most surfaces are made from.
#pragma once

#include "client/render/paint/canvas.hpp"
#include "shared/world/geometry.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {

inline glm::vec2 anywhere(const Canvas& canvas, Random& random, float margin = 0) {
  return {random.between(margin, canvas.size().x - margin),
          random.between(margin, canvas.size().y - margin)};
}

// A line that staggers away from `from`.
inline std::vector<glm::vec2> crack(glm::vec2 from, float step, Random& random) {
  std::vector<glm::vec2> points{from};
  const float course = random.between(0, 2 * pi);
  for (int bend = 0; bend < 7; ++bend) {
    points.push_back(points.back() + step * heading(course + random.between(-0.9F, 0.9F)));
  }
  return points;
}

// Calls `paint_cell(corner, size, odd)` for each cell of a chequered grid over the canvas.
template <typename PaintCell>
void each_cell(const Canvas& canvas, glm::ivec2 cells, PaintCell paint_cell) {
  const glm::vec2 size = canvas.size() / glm::vec2(cells);
  for (int y = 0; y < cells.y; ++y) {
    for (int x = 0; x < cells.x; ++x) paint_cell(glm::vec2(x, y) * size, size, (x + y) % 2 == 1);
  }
}

}  // namespace nightshift::render
