// The cell meshes: the parts of each cell of the hall of mirrors, and the floor plan of the maze.
#pragma once

#include "client/modes/funhouse/render/shape.hpp"
#include "client/modes/funhouse/scene/maze_scene.hpp"

namespace nightshift::render {

// All but the last two are modelled in a wall's axes. The last two are centred on the cell.
enum class Fixture : std::uint8_t {
  mirror_wall,
  door_wall,
  left_leaf,
  right_leaf,
  floor,  // a sixth of a cell's floor
  trodden_floor,
  ceiling,
  glass,
  cracked_glass,
  whole_floor,
  lamp,
};

inline constexpr std::size_t fixture_count = static_cast<std::size_t>(Fixture::lamp) + 1;

Shape build_fixture(Fixture fixture);

// The walls and leaves of the rings in play, as lines to be seen from above.
Shape build_plan(const scene::MazeScene& maze);

}  // namespace nightshift::render
