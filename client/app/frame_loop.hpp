// The game in its window: input, the deck, the stage, picture and sound, once each frame.
#pragma once

#include "client/app/launch.hpp"

namespace nightshift::client {

// Returns the exit status when the player quits. Throws BadInput before a window opens, or
// std::runtime_error.
int run_window(const Launch& launch);

}  // namespace nightshift::client
