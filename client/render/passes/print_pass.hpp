// Shows a picture as an instant print, which develops.
#pragma once

#include "client/render/gl/mesh.hpp"
#include "client/render/gl/program.hpp"
#include "client/render/gl/texture.hpp"

namespace nightshift::render {

class PrintPass {
 public:
  // Fills the bound target, which must have the shape of `exposure`. The print shows the square in
  // the middle of `exposure`.
  void draw(const Texture& exposure, float developed) const;

 private:
  Program program_{"print.vert", "print.frag"};
  Screen screen_;
};

}  // namespace nightshift::render
