// Generates a random maze and the players' starting cells.
#pragma once

#include "shared/modes/funhouse/hex_grid.hpp"
#include "shared/world/random.hpp"

namespace nightshift::funhouse {

// About `door_share` of the walls get a door. No one cell or door cuts the maze in two, and that
// stays true as its rings close.
DoorSet draw_maze(std::size_t rings, float door_share, Random& random);

// Two cells whose distance apart is as near to `steps` as possible, in either order. The two lie in
// the same ring, have the same number of doors, and are equally far from the middle.
std::array<std::size_t, 2> draw_spawns(const DoorSet& doors, std::size_t rings, int steps,
                                       Random& random);

}  // namespace nightshift::funhouse
