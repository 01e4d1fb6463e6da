// What Night Watch adds to a scene.
#pragma once

#include <memory>

#include "client/scene/mode_scene.hpp"

namespace nightshift::scene {

std::unique_ptr<ModeScene> make_night_scene();

extern const BodyStyle night_bodies;

}  // namespace nightshift::scene
