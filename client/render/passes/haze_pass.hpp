// Computes the light scattered by the air: fog, beams, and halos round lamps.
#pragma once

#include <span>

#include "client/render/gl/mesh.hpp"
#include "client/render/gl/program.hpp"
#include "client/render/passes/shot.hpp"
#include "client/render/room/builder.hpp"

namespace nightshift::render {

class HazePass {
 public:
  // Fills the bound target, from the depth, shadow and noise maps.
  void draw(const Shot& shot, std::span<const Glimmer> glimmers) const;

 private:
  Program one_beam_{"haze.vert", "haze.frag"};
  Program many_beams_{"haze.vert", "haze.frag", "#define MANY_BEAMS"};
  Screen screen_;
};

}  // namespace nightshift::render
