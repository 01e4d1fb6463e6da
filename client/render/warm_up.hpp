// The level and scenes that the renderer draws unseen, so that the driver compiles the shaders
// before the game needs them.
#pragma once

#include <cstddef>

#include "client/scene/scene.hpp"

namespace nightshift::render {

// A sample of everything that has a shader, in front of a camera at the origin.
Level warm_up_level();
scene::Scene warm_up_scene(std::size_t beams);

}  // namespace nightshift::render
