// Draws text, plates and portraits over the finished picture, at the window's own resolution.
#pragma once

#include "client/render/gl/mesh.hpp"
#include "client/render/gl/program.hpp"
#include "client/render/passes/glyphs.hpp"
#include "client/render/passes/portrait_cache.hpp"
#include "client/render/renderer.hpp"

namespace nightshift::render {

class OverlayPass {
 public:
  OverlayPass();

  // The canvas covers the viewport. Text wobbles with the line map that is bound.
  void draw(const scene::Overlay& overlay, const scene::TapeWear& wear,
            const PictureOptions& options);

 private:
  Glyphs glyphs_;
  PortraitCache photos_;
  Program portraits_{"overlay.vert", "portrait.frag"};
  Program plates_{"overlay.vert", "plate.frag"};
  Program text_{"overlay.vert", "text.frag"};
  Mesh mesh_;
};

}  // namespace nightshift::render
