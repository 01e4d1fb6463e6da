#include "client/render/gl/mesh.hpp"

namespace nightshift::render {
namespace {

const void* buffer_offset(std::size_t bytes) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
  return reinterpret_cast<const void*>(bytes);
}

}  // namespace

Mesh::Mesh(std::size_t vertex_size, std::initializer_list<Attribute> attributes) {
  glBindVertexArray(array_.id());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
  GLuint location = 0;
  for (const Attribute& attribute : attributes) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location++, attribute.count, attribute.type, GL_FALSE,
                          static_cast<GLsizei>(vertex_size), buffer_offset(attribute.offset));
  }
}

void Mesh::upload(std::span<const std::byte> vertices, std::span<const std::uint32_t> indices,
                  GLenum usage) {
  glBindVertexArray(array_.id());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  glBufferData(GL_ARRAY_BUFFER, std::ssize(vertices), vertices.data(), usage);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(std::as_bytes(indices)), indices.data(), usage);
  index_count_ = indices.size();
}

void Mesh::stream_quads(std::span<const std::byte> vertices, std::size_t quads) {
  if (quads == 0) return;
  std::vector<std::uint32_t> indices;
  indices.reserve(quads * 6);
  for (std::uint32_t first = 0; first < quads * 4; first += 4) {
    for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) indices.push_back(first + corner);
  }
  upload(vertices, indices, GL_STREAM_DRAW);
  draw();
}

void Mesh::draw(std::size_t first_index, std::size_t index_count) const {
  glBindVertexArray(array_.id());
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(index_count), GL_UNSIGNED_INT,
                 buffer_offset(first_index * sizeof(std::uint32_t)));
}

void Screen::draw() const {
  glBindVertexArray(array_.id());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace nightshift::render
