// A shader program, made from the files in client/render/shaders.
#pragma once

#include <glm/ext/matrix_float4x4.hpp>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <span>
#include <string_view>

#include "client/render/gl/name.hpp"

namespace nightshift::render {

// Where the block in frame.glsl is bound.
inline constexpr GLuint frame_binding = 0;

class Program {
 public:
  // `defines` is prepended to both shaders, and a line `#include "FILE"` in either is replaced by
  // that file. Throws std::runtime_error if the driver rejects the shaders.
  Program(std::string_view vertex_file, std::string_view fragment_file,
          std::string_view defines = "");

  void use() const { glUseProgram(name_.id()); }

  // These need the program to be in use.
  void set(const char* uniform, float value) const;
  void set(const char* uniform, glm::vec2 value) const;
  void set(const char* uniform, glm::vec3 value) const;
  void set(const char* uniform, std::span<const glm::vec4> values) const;
  void set(const char* uniform, const glm::mat4& value) const;

 private:
  GLint locate(const char* uniform) const { return glGetUniformLocation(name_.id(), uniform); }

  Name name_;
};

}  // namespace nightshift::render
