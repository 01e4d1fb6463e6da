// Funhouse's maze on one tick: its cells and doors, the light in it, and the sounds being made.
#pragma once

#include "tools/lab/spectate/footage.hpp"

namespace nightshift::lab::spectate {

// Draws everything except the bodies, their trails and Grinny's mind, which every mode draws alike.
Drawing draw_maze(Footage& footage, const View& view);

}  // namespace nightshift::lab::spectate
