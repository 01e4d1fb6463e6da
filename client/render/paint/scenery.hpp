// The painted backdrops that the cast stand in front of.
#pragma once

#include "client/render/paint/easel.hpp"

namespace nightshift::render {

// The first line of the text picks the scene: ice, farm, wood, swamp, rooftops or hotel. The rest
// is its title.
void paint_backdrop(Easel& easel);

}  // namespace nightshift::render
