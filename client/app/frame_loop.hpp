// The client's main loop. Each frame it reads input, updates the game source, builds the scene, and
// produces the picture and sound.
#pragma once

#include "client/app/launch.hpp"

namespace nightshift::client {

// Returns the exit status when the player quits. Throws BadInput before a window opens, or
// std::runtime_error.
int run_window(const Launch& launch);

}  // namespace nightshift::client
