#include "client/modes/funhouse/render/walls.hpp"

#include <cmath>

namespace nightshift::render {

std::array<Wall, 6> walls_of(const scene::MazeScene& maze, std::size_t cell) {
  const hex_grid::Cell& plan = hex_grid::cells()[cell];
  std::array<Wall, 6> walls;
  for (std::size_t index = 0; index < walls.size(); ++index) {
    const float yaw = static_cast<float>(index) * pi / 3;
    const glm::vec3 sill = plan.centre + view_direction(yaw, 0) * hex_grid::apothem;
    Wall& wall = walls[index];
    wall.placement = scene::wall_placement(sill, yaw);
    for (const hex_grid::Side& side : plan.sides) {
      const hex_grid::Doorway& doorway = hex_grid::doorways()[side.door];
      if (!maze.doors[side.door] || flat_distance(doorway.sill, sill) > 1) continue;
      wall.door = true;
      wall.beyond = side.beyond;
      wall.swing = maze.swings.at(side.door) * (doorway.cells[0] == cell ? 1.0F : -1.0F);
    }
  }
  return walls;
}

}  // namespace nightshift::render
