// Prints of stains, scrawls and the other marks that time and visitors have left.
#pragma once

#include "client/render/paint/easel.hpp"

namespace nightshift::render {

void paint_stain(Easel& easel);
void paint_scrawl(Easel& easel);
void paint_claw_marks(Easel& easel);
void paint_handprints(Easel& easel);
void paint_drag_marks(Easel& easel);  // they run from the top of the canvas, and fade
void paint_confetti(Easel& easel);

}  // namespace nightshift::render
