// The textures and render targets that one pass hands to the next.
#pragma once

#include "client/render/gl/texture.hpp"

namespace nightshift::render {

struct Buffers {
  explicit Buffers(glm::ivec2 picture)
      : size(picture),
        shadow(Format::depth, glm::ivec2(size.y > 480 ? 1024 : 512), Sampling::shadow) {}

  void bind() const {
    shadow.bind(Unit::shadow);
    scene.bind(Unit::scene);
    depth.bind(Unit::depth);
    haze.bind(Unit::haze);
    colour.bind(Unit::colour);
  }

  glm::ivec2 size;
  Texture shadow;
  Texture scene{Format::bytes, size, Sampling::smooth};
  Texture depth{Format::depth, size, Sampling::nearest};
  Texture haze{Format::bytes, size / 4, Sampling::smooth};
  Texture colour{Format::bytes, size / glm::ivec2(4, 2), Sampling::smooth};
  Texture played{Format::bytes, size, Sampling::smooth};
  Target shadow_target{&shadow};
  Target scene_target{&scene, &depth};
  Target haze_target{&haze};
  Target colour_target{&colour};
  Target played_target{&played};
  // For an instant print; borrows `played` before the tape pass.
  Target exposure_target{&played, &depth};
};

}  // namespace nightshift::render
