// Keeps the office's monitors running. When Grinny is before a camera, it crosses one of them.
#pragma once

#include "client/scene/frame.hpp"

namespace nightshift::scene {

// It needs the scene's camera.
void run_monitors(const Frame& frame, Scene& scene);

}  // namespace nightshift::scene
