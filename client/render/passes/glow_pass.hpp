// Draws what is made of light: the exit, eyes, the glow of tapes and displays, and dust in a beam.
#pragma once

#include <span>

#include "client/render/gl/mesh.hpp"
#include "client/render/gl/program.hpp"
#include "client/render/passes/figure_pass.hpp"
#include "client/render/passes/shot.hpp"
#include "client/render/passes/sprite.hpp"
#include "client/render/room/builder.hpp"

namespace nightshift::render {

class GlowPass {
 public:
  GlowPass();

  void load(const Level& level);
  // `vertices` holds the sprites that other passes want drawn.
  void draw(const Shot& shot, std::span<const Ember> embers, std::vector<SpriteVertex> vertices);

 private:
  void draw_exit(const Shot& shot, const Entity& exit);

  std::vector<Block> walls_;
  Program sprite_{"glow.vert", "glow.frag"};
  Program exit_{"exit.vert", "exit.frag"};
  Mesh mesh_;
};

}  // namespace nightshift::render
