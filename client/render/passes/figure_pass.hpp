// Draws the characters.
#pragma once

#include <vector>

#include "client/render/gl/program.hpp"
#include "client/render/gl/texture.hpp"
#include "client/render/passes/mesh_cache.hpp"
#include "client/render/passes/shot.hpp"

namespace nightshift::render {

// A point on a figure that glows, such as an eye.
struct Ember {
  glm::vec3 at{0};
  glm::vec3 facing{0};
  glm::vec3 colour{0};
};

class FigurePass {
 public:
  // Starts building, on another thread, the meshes that every mode needs. A frame that needs one of
  // them waits for it.
  FigurePass();

  // These figures' meshes are built in the background, before they are first seen.
  void prepare(std::vector<figure::Figure> expected);

  // Makes the driver compile this pass's shaders, without waiting for a mesh.
  void warm_up(bool shadows);

  void draw_shadows(const Shot& shot);
  void draw(const Shot& shot);

  // For a pass that has its own shaders: call `expect` once a frame, and then `draw_mesh` for each
  // figure, which draws with the program that is in use.
  void expect(const Shot& shot);
  void draw_mesh(const figure::Figure& figure, const Shot& shot, bool coarse);

  // A figure's glowing points, in world space.
  std::vector<Ember> embers(const figure::Figure& figure);

 private:
  void bind_bones(const figure::Figure& figure);

  MeshCache meshes_;
  std::vector<figure::Figure> expected_;  // the figures that the level is likely to show
  Texture bones_{Format::floats, {3, figure::max_bones}, Sampling::nearest};
  Program one_beam_{"figure.vert", "figure.frag"};
  Program many_beams_{"figure.vert", "figure.frag", "#define MANY_BEAMS"};
  Program shadow_{"figure_shadow.vert", "shadow.frag"};
};

}  // namespace nightshift::render
