// Distances through a maze, counted in doors.
#pragma once

#include <optional>
#include <span>

#include "shared/modes/funhouse/hex_grid.hpp"

namespace nightshift::funhouse {

// Steps holds the number of doors between each cell and the nearest goal cell, or `unreachable`.
inline constexpr std::uint8_t unreachable = 255;
using Steps = std::array<std::uint8_t, hex_grid::cell_count>;
Steps steps_to(const DoorSet& doors, std::size_t first, std::size_t count = 1);

// The side by which to leave `cell` to get a step nearer the goal; none if the cell is a goal or is
// cut off.
std::optional<hex_grid::Side> way_on(const DoorSet& doors, const Steps& steps, std::size_t cell);

// Of the cells within a ring, the cell that is the most doors away from all the given cells.
std::size_t farthest_from(const DoorSet& doors, std::size_t ring,
                          std::span<const std::size_t> cells);

}  // namespace nightshift::funhouse
