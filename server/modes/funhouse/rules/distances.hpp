// Distances through a maze, counted in doors.
#pragma once

#include <optional>
#include <span>

#include "shared/modes/funhouse/hex_grid.hpp"

namespace nightshift::funhouse {

// How many doors lie between each cell and the nearest of some others.
inline constexpr std::uint8_t unreachable = 255;
using Steps = std::array<std::uint8_t, hex_grid::cell_count>;
Steps steps_to(const DoorSet& doors, std::size_t first, std::size_t count = 1);

// The side by which to leave a cell to get a step nearer; none if it is there, or cut off.
std::optional<hex_grid::Side> way_on(const DoorSet& doors, const Steps& steps, std::size_t cell);

// Of the cells within a ring, the one that is the most doors from all of these.
std::size_t farthest_from(const DoorSet& doors, std::size_t ring,
                          std::span<const std::size_t> cells);

}  // namespace nightshift::funhouse
