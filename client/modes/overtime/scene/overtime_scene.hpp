// Gathers Overtime's parts of the scene.
#pragma once

#include "client/scene/mode_scene.hpp"

namespace nightshift::scene {

std::unique_ptr<ModeScene> make_overtime_scene();

}  // namespace nightshift::scene
