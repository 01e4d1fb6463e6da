// Textures for the staff-only rooms. The top of a wall's canvas is the top of the wall.
#pragma once

#include "client/render/paint/canvas.hpp"
#include "client/render/paint/noise.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {

void paint_blocks(Canvas& canvas, const Noise& noise, Random& random);
void paint_brick(Canvas& canvas, const Noise& noise, Random& random);
void paint_tiles(Canvas& canvas, const Noise& noise, Random& random);
void paint_panels(Canvas& canvas, const Noise& noise, Random& random);
void paint_stripes(Canvas& canvas, const Noise& noise, Random& random);
void paint_concrete(Canvas& canvas, const Noise& noise, Random& random);
void paint_lino(Canvas& canvas, const Noise& noise, Random& random);
void paint_grating(Canvas& canvas, const Noise& noise, Random& random);
void paint_boards(Canvas& canvas, const Noise& noise, Random& random);

}  // namespace nightshift::render
