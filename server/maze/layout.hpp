// Draws a maze and the places to start in it, and finds the ways through it.
#pragma once

#include <optional>
#include <span>

#include "shared/world/honeycomb.hpp"
#include "shared/world/random.hpp"

namespace nightshift::maze {

// About `door_share` of the walls get a door. No one cell or door cuts the maze in two, and that
// stays true as its rings close.
DoorSet draw_maze(std::size_t rings, float door_share, Random& random);

// How many doors lie between each cell and the nearest of some others.
inline constexpr std::uint8_t unreachable = 255;
using Steps = std::array<std::uint8_t, honeycomb::cell_count>;
Steps steps_to(const DoorSet& doors, std::size_t first, std::size_t count = 1);

// The side by which to leave a cell to get a step nearer; none if it is there, or cut off.
std::optional<honeycomb::Side> way_on(const DoorSet& doors, const Steps& steps, std::size_t cell);

// Of the cells within a ring, the one that is the most doors from all of these.
std::size_t farthest_from(const DoorSet& doors, std::size_t ring,
                          std::span<const std::size_t> cells);

// Two cells that are as near to `steps` apart as can be, in either order. They lie in the same
// ring, have as many doors, and are as far from the middle.
std::array<std::size_t, 2> draw_spawns(const DoorSet& doors, std::size_t rings, int steps,
                                       Random& random);

}  // namespace nightshift::maze
