// Which of the maze's lights fall on each cell, and the shadow map that the shaders read.
#pragma once

#include "client/modes/funhouse/render/reach.hpp"
#include "client/modes/funhouse/scene/maze_scene.hpp"
#include "client/render/gl/texture.hpp"

namespace nightshift::render {

// The lighting of one object, from at most two lights.
struct Lit {
  std::array<glm::vec4, 6> lights{};  // as in shaders/maze_light.glsl
  std::size_t count = 0;
  glm::vec3 fill{0};  // ambient light reflected by the mirrors and the floor
};

class MazeLighting {
 public:
  // Binds the shadow map. `maze` must outlive later calls to the other methods.
  void cast(const scene::MazeScene& maze);

  enum class Only : std::uint8_t {
    all,
    bulbs,  // no flashes: what the viewer holds is behind their flash
    own,    // this cell's lights only: lintels hide a ceiling from the others
  };
  Lit in(std::size_t cell, Only only = Only::all) const;

  // The colour of a cell's own bulb.
  glm::vec3 bulb_of(std::size_t cell) const;

  // The cells that hold a light, or that a flash can enter.
  std::bitset<hex_grid::cell_count> bright_cells() const;

  struct Source {
    scene::MazeLight light;
    std::size_t cell = 0;
    Reach reach;
  };
  const std::vector<Source>& sources() const { return sources_; }

 private:
  static constexpr int most_lights = 12;

  const scene::MazeScene* maze_ = nullptr;
  std::vector<Source> sources_;
  Texture map_{Format::depth, {Reach::directions, most_lights}, Sampling::shadow};
};

}  // namespace nightshift::render
