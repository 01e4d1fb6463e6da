// Textures, and targets to draw into.
#pragma once

#include <cstdint>
#include <glm/ext/vector_int2.hpp>
#include <initializer_list>

#include "client/render/gl/name.hpp"

namespace nightshift::render {

// Texture units. Each sampler in the shaders has one, and is named after it, as in `shadow_map`.
enum class Unit : std::uint8_t {
  surface,
  shadow,
  lamp,
  bone,
  noise,
  scene,
  depth,
  haze,
  colour,
  line,
  reflection
};

enum class Format : std::uint8_t {
  bytes,   // blue, green, red and alpha, as Cairo lays them out
  floats,  // red, green, blue and alpha
  depth,
};

enum class Sampling : std::uint8_t {
  nearest,
  smooth,
  tiled,      // smooth, and repeating
  mipmapped,  // tiled, for surfaces that are seen from any distance
  shadow,     // compares depths
};

class Texture {
 public:
  Texture(Format format, glm::ivec2 size, Sampling sampling, const void* pixels = nullptr);

  void write(glm::ivec2 at, glm::ivec2 size, const void* pixels);
  void refresh_mipmaps();
  void bind(Unit unit) const;

  glm::ivec2 size() const { return size_; }

 private:
  friend class Target;

  Name name_{glGenTextures, glDeleteTextures};
  Format format_;
  glm::ivec2 size_;
};

// A framebuffer with a colour texture, a depth texture or both. The textures must outlive it.
class Target {
 public:
  explicit Target(std::initializer_list<const Texture*> textures);

  // Also sets the viewport.
  void bind() const;

  GLuint id() const { return name_.id(); }

 private:
  Name name_{glGenFramebuffers, glDeleteFramebuffers};
  glm::ivec2 size_{0};
};

}  // namespace nightshift::render
