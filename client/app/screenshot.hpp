// Renders one frame to a file, with no display and no sound.
#pragma once

#include "client/app/launch.hpp"

namespace nightshift::client {

// The tape's tick as its player saw it, or with no tape the title. It reads no settings file.
// Throws BadInput for a bad tape, tick or path, and std::runtime_error if there is no OpenGL.
void take_screenshot(const Launch& launch);

}  // namespace nightshift::client
