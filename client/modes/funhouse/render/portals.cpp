#include "client/modes/funhouse/render/portals.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

namespace nightshift::render {
namespace {

using glm::vec3;
using glm::vec4;

constexpr std::size_t most_portal_views = 64;
// An eye nearer than this to an opening's plane is inside the opening, so no side planes are made.
constexpr float in_the_doorway = 0.01F;

float height_above(vec4 plane, vec3 point) { return glm::dot(plane, vec4(point, 1)); }

// The vertical plane through the eye and one edge of an opening, facing the other edge.
vec4 side_plane(vec3 eye, vec3 edge, vec3 other) {
  const vec3 normal = glm::normalize(vec3(edge.z - eye.z, 0, eye.x - edge.x));
  const vec4 plane(normal, -glm::dot(normal, eye));
  return height_above(plane, other) < 0 ? -plane : plane;
}

// The clipping planes for the view through a wall's opening; none if the opening is out of sight.
std::optional<std::array<vec4, 3>> bounds_through(const Shot& shot, const PortalView& from,
                                                  const Wall& wall) {
  constexpr float margin = 0.15F;  // the near plane may have passed the opening
  const float half = wall.door ? hex_grid::leaf_width : mirror_half_width;
  if (!from.shows(shot, wall.placement, {-half, 0, -margin}, {half, mirror_top, margin}))
    return std::nullopt;

  const glm::mat4 seen = from.image * wall.placement;
  const vec4 face(-vec3(seen[2]), glm::dot(vec3(seen[2]), vec3(seen[3])));
  const float gap = -height_above(face, shot.frame.eye);
  if (gap < in_the_doorway) {
    return wall.door && gap > -in_the_doorway ? std::optional(from.bounds) : std::nullopt;
  }
  vec3 left = figure::carried(seen, {-half, 0, 0});
  vec3 right = figure::carried(seen, {half, 0, 0});
  for (const vec4 plane : std::span(from.bounds).first<2>()) {
    const float a = height_above(plane, left);
    const float b = height_above(plane, right);
    if (a <= 0 && b <= 0) return std::nullopt;
    if (a < 0 || b < 0) (a < 0 ? left : right) = glm::mix(left, right, a / (a - b));
  }
  if (glm::distance(left, right) < 0.01F) return std::nullopt;
  return std::array{side_plane(shot.frame.eye, left, right),
                    side_plane(shot.frame.eye, right, left), wall.door ? from.bounds[2] : face};
}

glm::mat4 reflection_in(const Wall& wall) {
  glm::mat4 flip(1);
  flip[2][2] = -1;
  return wall.placement * flip * glm::inverse(wall.placement);
}

}  // namespace

bool PortalView::shows(const Shot& shot, const glm::mat4& placement, vec3 low, vec3 high) const {
  const glm::mat4 seen = image * placement;
  const vec3 middle = figure::carried(seen, (low + high) / 2.0F);
  const vec3 half = (high - low) / 2.0F;
  const glm::mat3 axes{vec3(seen[0]) * half.x, vec3(seen[1]) * half.y, vec3(seen[2]) * half.z};
  const auto reaches_above = [&](vec4 plane) {
    return height_above(plane, middle) + glm::dot(glm::abs(vec3(plane) * axes), vec3(1)) > 0;
  };
  const vec3 extent = glm::abs(axes[0]) + glm::abs(axes[1]) + glm::abs(axes[2]);
  return std::ranges::all_of(bounds, reaches_above) &&
         shot.view.touches(middle - extent, middle + extent);
}

std::vector<PortalView> portal_views_in(const Shot& shot, std::bitset<hex_grid::cell_count> lit,
                                        int most_bounces) {
  const scene::MazeScene& maze = scene::maze_of(*shot.scene);
  const std::size_t own = hex_grid::cell_at(shot.frame.eye);
  std::vector<PortalView> portal_views{{.cell = own, .walls = walls_of(maze, own)}};
  for (std::size_t next = 0; next < portal_views.size() && portal_views.size() < most_portal_views;
       ++next) {
    const PortalView from = portal_views[next];
    for (std::size_t index = 0; index < from.walls.size(); ++index) {
      const Wall& wall = from.walls[index];
      const bool open = wall.door ? wall.swing != 0 : lit[from.cell] && from.bounces < most_bounces;
      const auto bounds =
          open && index != from.entrance ? bounds_through(shot, from, wall) : std::nullopt;
      if (!bounds) continue;
      if (wall.door) {
        portal_views.push_back({wall.beyond, walls_of(maze, wall.beyond), (index + 3) % 6,
                                from.bounces, from.image, *bounds});
      } else {
        portal_views.push_back({from.cell, from.walls, index, from.bounces + 1,
                                from.image * reflection_in(wall), *bounds});
      }
    }
  }
  return portal_views;
}

}  // namespace nightshift::render
