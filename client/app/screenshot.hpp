// Renders one frame to a file, with no display and no sound.
#pragma once

#include "client/app/launch.hpp"

namespace nightshift::client {

// Renders the chosen tick of the tape, or the title screen if there is no tape. Reads no settings
// file. Throws BadInput for a bad tape, tick or path, and std::runtime_error if there is no OpenGL.
void take_screenshot(const Launch& launch);

}  // namespace nightshift::client
