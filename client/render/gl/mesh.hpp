// Indexed triangles in the graphics driver's memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "client/render/gl/name.hpp"

namespace nightshift::render {

// One member of a vertex. The shader's locations follow the order in which they are listed.
struct Attribute {
  std::size_t offset = 0;
  int count = 0;
  GLenum type = GL_FLOAT;
};

class Mesh {
 public:
  Mesh(std::size_t vertex_size, std::initializer_list<Attribute> attributes);

  template <typename Vertex>
  void fill(const std::vector<Vertex>& vertices, std::span<const std::uint32_t> indices) {
    upload(std::as_bytes(std::span(vertices)), indices, GL_STATIC_DRAW);
  }

  // Draws geometry that changes on every frame. Every four vertices make a quad.
  template <typename Vertex>
  void draw_quads(const std::vector<Vertex>& vertices) {
    stream_quads(std::as_bytes(std::span(vertices)), vertices.size() / 4);
  }

  void draw() const { draw(0, index_count_); }
  void draw(std::size_t first_index, std::size_t index_count) const;

 private:
  void upload(std::span<const std::byte> vertices, std::span<const std::uint32_t> indices,
              GLenum usage);
  void stream_quads(std::span<const std::byte> vertices, std::size_t quads);

  Name array_{glGenVertexArrays, glDeleteVertexArrays};
  Name vertices_{glGenBuffers, glDeleteBuffers};
  Name indices_{glGenBuffers, glDeleteBuffers};
  std::size_t index_count_ = 0;
};

// A quad that covers the viewport, for shaders that include screen.glsl.
class Screen {
 public:
  void draw() const;

 private:
  Name array_{glGenVertexArrays, glDeleteVertexArrays};
};

}  // namespace nightshift::render
