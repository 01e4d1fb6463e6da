// Turns a level's data into quads.
#pragma once

#include "client/render/room/builder.hpp"
#include "shared/world/level.hpp"

namespace nightshift::render {

Model model_level(const Level& level);

}  // namespace nightshift::render
