#include "client/modes/funhouse/render/reach.hpp"

#include <algorithm>
#include <cmath>

#include "client/modes/funhouse/render/walls.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;

float cross(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }

// Directions are indexed round a diamond, which is cheaper in a shader than a circle.
int direction_of(vec2 offset) {
  const float across = offset.x / (std::abs(offset.x) + std::abs(offset.y) + 1e-6F);
  const float share = offset.y >= 0 ? 0.25F + 0.25F * across : 0.75F - 0.25F * across;
  return std::clamp(static_cast<int>(share * Reach::directions), 0, Reach::directions - 1);
}

vec2 ray_along(int direction) {
  const float share = (static_cast<float>(direction) + 0.5F) / Reach::directions;
  const float across = share < 0.5F ? 4 * share - 1 : 3 - 4 * share;
  return glm::normalize(vec2(across, (1 - std::abs(across)) * (share < 0.5F ? 1.0F : -1.0F)));
}

}  // namespace

Reach::Reach(const scene::MazeScene& maze, const scene::MazeLight& light)
    : origin_(flat(light.at)), distances_(directions, 1) {
  constexpr float corner = hex_grid::wall_length / 2;
  std::vector<std::size_t> waiting{hex_grid::cell_at(light.at)};
  cells_.set(waiting.front());
  while (!waiting.empty()) {
    const std::size_t cell = waiting.back();
    waiting.pop_back();
    for (const Wall& wall : walls_of(maze, cell)) {
      if (wall.swing == 0) {
        block(wall.at(-corner), wall.at(corner));
        continue;
      }
      for (const std::size_t side : figure::both_sides) {
        const glm::vec3 jamb = wall.at(figure::outwards(side) * hex_grid::leaf_width);
        block(wall.at(figure::outwards(side) * corner), jamb);
        block(jamb, wall.leaf_edge(side));
      }
      if (cells_[wall.beyond] || flat_distance(wall.at(0), light.at) > light.reach + 1) continue;
      cells_.set(wall.beyond);
      waiting.push_back(wall.beyond);
    }
  }
}

void Reach::block(glm::vec3 from, glm::vec3 to) {
  vec2 first = flat(from) - origin_;
  vec2 last = flat(to) - origin_;
  if (cross(first, last) > 0) std::swap(first, last);
  const vec2 along = last - first;
  const int start = direction_of(first);
  const int end = direction_of(last);
  // When the segment is seen edge on, rounding can put its ends in the wrong order.
  if ((end - start + directions) % directions > directions / 2) return;
  for (int direction = start;; direction = (direction + 1) % directions) {
    const float distance = cross(first, along) / cross(ray_along(direction), along) / longest;
    float& least = distances_[static_cast<std::size_t>(direction)];
    if (distance > 0 && distance < least) least = distance;
    if (direction == end) break;
  }
}

bool Reach::is_clear_to(glm::vec3 point) const {
  const vec2 offset = flat(point) - origin_;
  return glm::length(offset) < longest * distances_[static_cast<std::size_t>(direction_of(offset))];
}

}  // namespace nightshift::render
