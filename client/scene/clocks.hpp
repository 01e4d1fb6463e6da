// Puts the hands on a level's clocks.
#pragma once

#include "client/scene/scene.hpp"

namespace nightshift::scene {

// `time` is in seconds since midnight. It needs the scene's camera.
void set_clocks(const Level& level, int time, Scene& scene);

}  // namespace nightshift::scene
