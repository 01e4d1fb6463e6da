// Renders a replay or a piece of footage as a video, through FFmpeg, with no display.
#pragma once

#include "client/app/launch.hpp"

namespace nightshift::client {

// Shows its progress on standard error. The file is written whole, or not at all. Throws BadInput
// or std::runtime_error.
void render_video(const Launch& launch);

}  // namespace nightshift::client
