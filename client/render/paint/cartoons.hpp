// The bright artwork that Wee Worlds put up for its visitors, and what the children drew back.
#pragma once

#include "client/render/paint/easel.hpp"

namespace nightshift::render {

// Grinny as it was meant to look, with a head of radius 1. If `spoilt`, its eyes have rotted out.
void paint_face(Easel& easel, bool spoilt);
// A child one unit tall, standing on the origin, with hands held out and the face scratched away.
void paint_child(Easel& easel);
void paint_planet(Canvas& canvas, glm::vec2 middle, float radius, Paint colour);

void paint_logo(Easel& easel);
void paint_mural(Easel& easel);
void paint_poster(Easel& easel);
void paint_portrait(Easel& easel);  // the mascot's face alone
void paint_drawing(Easel& easel);

}  // namespace nightshift::render
