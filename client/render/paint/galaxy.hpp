// The artwork of a venue that is got up as outer space, and lit by black light.
#pragma once

#include "client/render/paint/easel.hpp"

namespace nightshift::render {

void paint_cosmic_carpet(Canvas& canvas, const Noise& noise, Random& random);
void paint_galaxy_wall(Canvas& canvas, const Noise& noise, Random& random);

void paint_neon(Easel& easel);  // white, to be tinted
void paint_game(Easel& easel);  // a game's demonstration; the seed chooses the game

}  // namespace nightshift::render
