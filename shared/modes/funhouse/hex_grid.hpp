// The hex grid of the hall of mirrors: 91 cells, with a pair of mirrored door leaves in each wall
// between two cells.
//
// The grid is the same in every game. A maze only chooses which pairs of leaves are doors, and a
// smaller maze uses only the inner rings. So a client can be sent the level without learning the
// maze.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "shared/world/level.hpp"

namespace nightshift::hex_grid {

// Cells and doors are both numbered from the middle outwards, a ring at a time.
inline constexpr std::size_t max_rings = 5;  // round the middle cell
constexpr std::size_t cells_within(std::size_t ring) { return 1 + 3 * ring * (ring + 1); }
constexpr std::size_t doors_within(std::size_t ring) { return 3 * ring * (3 * ring + 1); }
inline constexpr std::size_t cell_count = cells_within(max_rings);
inline constexpr std::size_t door_count = doors_within(max_rings);

// In metres. The floor is at height 0, and walls face yaw 0, 60°, 120°...
inline constexpr float apothem = 2.3F;  // from a cell's centre to the middle of a wall
inline constexpr float wall_length = apothem * 1.1547005F;
inline constexpr float wall_thickness = 0.12F;
inline constexpr float height = 3.1F;
inline constexpr float lamp_height = 2.45F;  // a lamp hangs over each centre
inline constexpr float door_height = 2.5F;
inline constexpr float leaf_width = 0.7F;  // a doorway is two leaves wide

struct Side {
  std::size_t door;
  std::size_t beyond;  // the cell on the other side
};

struct Cell {
  glm::vec3 centre;
  std::size_t ring;
  std::vector<Side> sides;  // the hall's outer wall has none
};

struct Doorway {
  glm::vec3 sill;
  float yaw;          // from the first of its cells into the second
  glm::vec2 through;  // the heading of that yaw
  std::array<std::size_t, 2> cells;
};

const std::vector<Cell>& cells();
const std::vector<Doorway>& doorways();

inline glm::vec3 centre_of(std::size_t cell) { return cells()[cell].centre; }
inline std::size_t ring_of(std::size_t cell) { return cells()[cell].ring; }
inline glm::vec3 sill_of(std::size_t door) { return doorways()[door].sill; }
inline glm::vec3 sill_of(const Side& side) { return sill_of(side.door); }

// The cell that contains a point. A point outside the hall gives a cell on the hall's edge.
std::size_t cell_at(glm::vec3 point);

// How far each door's leaves have swung: 0 is shut, and wide_open is a quarter turn. Above 0 they
// point into the doorway's second cell, and below 0 into its first.
inline constexpr int wide_open = 120;
using Swings = std::array<std::int8_t, door_count>;

// Whether a line on the floor plan misses every wall and leaf.
bool is_clear(const Swings& swings, glm::vec3 from, glm::vec3 to);

// Adds the floor, the walls and the doors to a level. Doors have the same numbers there as in the
// grid. Every block has one of the kinds `floor`, `ceiling`, `wall` and `mirror_door`.
void build(Level& level);
bool is_built_in(const Level& level);

}  // namespace nightshift::hex_grid
