// Draws the messages on tape players' displays, over their clocks.
#pragma once

#include <vector>

#include "client/render/gl/program.hpp"
#include "client/render/passes/shot.hpp"
#include "client/render/passes/sprite.hpp"

namespace nightshift::render {

class DisplayPass {
 public:
  void load(const Level& level);

  // Returns the sprites of their glow, which are for the glow pass to draw.
  std::vector<SpriteVertex> draw(const Shot& shot);

 private:
  Block machine_of(const scene::Display& display) const;

  std::vector<Block> machines_;
  Program program_{"display.vert", "display.frag"};
  Mesh mesh_ = sprite_mesh();
};

}  // namespace nightshift::render
