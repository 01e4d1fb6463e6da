// What the renderer draws unseen, so that the driver compiles its shaders before the game needs
// them.
#pragma once

#include <cstddef>

#include "client/scene/scene.hpp"

namespace nightshift::render {

// A little of everything that there is a shader for, in front of a camera at the origin.
Level warm_up_level();
scene::Scene warm_up_scene(std::size_t beams);

}  // namespace nightshift::render
