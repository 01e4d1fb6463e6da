// Signs, notices and labels, and the painted fronts of fittings.
#pragma once

#include "client/render/paint/easel.hpp"

namespace nightshift::render {

void paint_sign(Easel& easel);
void paint_banner(Easel& easel);
void paint_notice(Easel& easel);
void paint_missing_notice(Easel& easel);
void paint_shutter(Easel& easel);
void paint_grille(Easel& easel);
void paint_display(Easel& easel);
void paint_lettering(Easel& easel);  // pale, printed on a machine
void paint_marker_pen(Easel& easel);
void paint_cassette(Easel& easel);

}  // namespace nightshift::render
