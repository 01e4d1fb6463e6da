// The portrait cache: the overlay's ID photographs, copied into a texture when first needed.
#pragma once

#include <cstdint>
#include <glm/ext/vector_float2.hpp>
#include <vector>

#include "client/render/gl/texture.hpp"
#include "client/scene/overlay.hpp"

namespace nightshift::render {

class PortraitCache {
 public:
  PortraitCache();

  // The top left of a portrait's pixels in the texture. Once the texture is full, a new portrait
  // replaces the least recently used.
  glm::vec2 find(const scene::Portrait& portrait);
  static glm::vec2 photo_size();

  void bind() const { texture_.bind(Unit::surface); }

 private:
  struct Slot {
    std::uint32_t face = 0;
    std::uint64_t last_use = 0;  // 0 while it is empty
  };

  Texture texture_;
  std::vector<Slot> slots_;
  std::uint64_t uses_ = 0;
};

}  // namespace nightshift::render
