// Prints for the working parts of the building: plates, screens, dials and what is on the floor.
#pragma once

#include "client/render/paint/easel.hpp"

namespace nightshift::render {

void paint_plate(Easel& easel);
void paint_stencil(Easel& easel);
void paint_hazard(Easel& easel);
void paint_clock(Easel& easel);
void paint_screen(Easel& easel);
void paint_monitor(Easel& easel);
void paint_glass(Easel& easel);
void paint_height_chart(Easel& easel);
void paint_chalkboard(Easel& easel);
void paint_pinboard(Easel& easel);
void paint_dials(Easel& easel);
void paint_sigil(Easel& easel);
void paint_spill(Easel& easel);

}  // namespace nightshift::render
