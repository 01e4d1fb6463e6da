// Draws the glass of a working monitor: its film, and its reflection of the room.
#pragma once

#include <tuple>

#include "client/render/gl/mesh.hpp"
#include "client/render/gl/program.hpp"
#include "client/render/gl/texture.hpp"
#include "client/render/paint/films.hpp"
#include "client/render/passes/shot.hpp"

namespace nightshift::render {

// The scene as the glass sees it; none unless the camera is near a working monitor, and faces it.
std::optional<scene::Scene> reflected_scene(const Shot& shot);

class MonitorPass {
 public:
  static constexpr glm::ivec2 reflection_size{288, 216};

  // Draw the reflected scene here first, with an alpha of 1 on its figures and 0 elsewhere.
  const Target& reflection_target() const { return target_; }

  void draw(const Shot& shot);

 private:
  FilmPainter painter_;
  std::optional<std::tuple<std::uint32_t, std::uint32_t, bool>> painted_;  // what is in `film_`
  Texture film_{Format::bytes, FilmPainter::pixels, Sampling::smooth};
  Texture reflection_{Format::bytes, reflection_size, Sampling::smooth};
  Texture depth_{Format::depth, reflection_size, Sampling::nearest};
  Target target_{&reflection_, &depth_};
  Program program_{"monitor.vert", "monitor.frag"};
  Screen quad_;
};

}  // namespace nightshift::render
