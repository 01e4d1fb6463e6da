// Finds the stretches of a room's walls that are still bare.
#pragma once

#include "shared/levels/plan/layout.hpp"

namespace nightshift::levels::plan {

// Hangs `thing` with its foot `thing.at.y` above the floor, unless it would cover an opening or
// anything in `level`, or run off the wall. Returns whether `thing` was hung.
bool hang(Block thing, const Layout& layout, const Chamber& chamber, const Wall& wall, float along,
          Level& level);

// Half the size of a block's bounding box, along x and z.
glm::vec2 reach_of(const Block& block);

}  // namespace nightshift::levels::plan
