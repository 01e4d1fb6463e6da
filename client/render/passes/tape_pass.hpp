// The VHS effect: makes the scene and its haze look recorded on tape and played back.
#pragma once

#include "client/render/gl/mesh.hpp"
#include "client/render/gl/program.hpp"
#include "client/render/gl/texture.hpp"
#include "client/render/renderer.hpp"

namespace nightshift::render {

class TapePass {
 public:
  TapePass();

  // Works out this frame's faults, and binds the line and noise maps that other passes share.
  void cue(const scene::Scene& scene, const PictureOptions& options, int lines);

  // Fills the bound target with the low-bandwidth colour that tape keeps.
  void draw_colour(const scene::Scene& scene, const PictureOptions& options) const;

  // Fills the bound target with the finished picture, from the scene and colour maps.
  void draw_picture(const scene::Scene& scene, const PictureOptions& options) const;

  // Stretches a finished picture over the viewport.
  void show(const Texture& picture) const;

 private:
  void use(const Program& program, const scene::Scene& scene, const PictureOptions& options) const;

  Texture noise_;
  Texture lines_;
  Program colour_{"tape_colour.vert", "tape_colour.frag"};
  Program picture_{"tape.vert", "tape.frag"};
  Program adjusted_picture_{"tape.vert", "tape.frag", "#define BRIGHTNESS"};
  Program upscale_{"upscale.vert", "upscale.frag"};
  Screen screen_;
};

}  // namespace nightshift::render
