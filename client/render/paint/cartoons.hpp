// The bright artwork that Wee Worlds put up for its visitors, and what the children drew back.
#pragma once

#include "client/render/paint/easel.hpp"

namespace nightshift::render {

void paint_logo(Easel& easel);
void paint_mural(Easel& easel);
void paint_poster(Easel& easel);
void paint_portrait(Easel& easel);  // the mascot's face alone
void paint_drawing(Easel& easel);

}  // namespace nightshift::render
