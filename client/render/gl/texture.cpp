#include "client/render/gl/texture.hpp"

#include <stdexcept>

namespace nightshift::render {
namespace {

// Textures are edited on a unit that no shader reads, so that editing unbinds nothing.
constexpr GLenum editing_unit = GL_TEXTURE15;

// Floors are seen at a slant, where the usual choice of mipmap is a blur. Anisotropic filtering
// would cure that, but trebles the cost of the room in software.
constexpr float mipmap_bias = -0.8F;

struct Layout {
  GLint storage;
  GLenum channels;
  GLenum type;
};

Layout layout_of(Format format) {
  // An unsized internal format lets the driver pick the byte order that its fast paths need.
  if (format == Format::bytes) return {GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE};
  if (format == Format::floats) return {GL_RGBA32F, GL_RGBA, GL_FLOAT};
  return {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT};
}

bool is_blocky(Sampling sampling) {
  return sampling == Sampling::nearest || sampling == Sampling::shadow;
}

GLint shrinking_filter(Sampling sampling) {
  if (is_blocky(sampling)) return GL_NEAREST;
  return sampling == Sampling::mipmapped ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR;
}

void edit(const Name& texture) {
  glActiveTexture(editing_unit);
  glBindTexture(GL_TEXTURE_2D, texture.id());
}

void set(GLenum parameter, GLint value) { glTexParameteri(GL_TEXTURE_2D, parameter, value); }

}  // namespace

Texture::Texture(Format format, glm::ivec2 size, Sampling sampling, const void* pixels)
    : format_(format), size_(size) {
  edit(name_);
  const bool repeats = sampling == Sampling::tiled || sampling == Sampling::mipmapped;
  set(GL_TEXTURE_WRAP_S, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  set(GL_TEXTURE_WRAP_T, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  set(GL_TEXTURE_MIN_FILTER, shrinking_filter(sampling));
  set(GL_TEXTURE_MAG_FILTER, is_blocky(sampling) ? GL_NEAREST : GL_LINEAR);
  if (sampling == Sampling::shadow) set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);

  const Layout layout = layout_of(format);
  glTexImage2D(GL_TEXTURE_2D, 0, layout.storage, size.x, size.y, 0, layout.channels, layout.type,
               pixels);
  if (sampling == Sampling::mipmapped) {
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, mipmap_bias);
    refresh_mipmaps();
  }
}

void Texture::write(glm::ivec2 at, glm::ivec2 size, const void* pixels) {
  edit(name_);
  const Layout layout = layout_of(format_);
  glTexSubImage2D(GL_TEXTURE_2D, 0, at.x, at.y, size.x, size.y, layout.channels, layout.type,
                  pixels);
}

void Texture::refresh_mipmaps() {
  edit(name_);
  glGenerateMipmap(GL_TEXTURE_2D);
}

void Texture::bind(Unit unit) const {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, name_.id());
}

Target::Target(std::initializer_list<const Texture*> textures) {
  glBindFramebuffer(GL_FRAMEBUFFER, name_.id());
  GLenum colour_buffer = GL_NONE;
  for (const Texture* texture : textures) {
    const bool depth = texture->format_ == Format::depth;
    glFramebufferTexture2D(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                           GL_TEXTURE_2D, texture->name_.id(), 0);
    if (!depth) colour_buffer = GL_COLOR_ATTACHMENT0;
    size_ = texture->size_;
  }
  glDrawBuffer(colour_buffer);
  glReadBuffer(colour_buffer);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw std::runtime_error("the graphics driver cannot draw into a texture");
  }
}

void Target::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, name_.id());
  glViewport(0, 0, size_.x, size_.y);
}

}  // namespace nightshift::render
