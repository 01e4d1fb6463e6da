#include "client/render/gl/program.hpp"

#include <array>
#include <stdexcept>
#include <string>

#include "client/render/built_in.hpp"

namespace nightshift::render {
namespace {

// In the order of `Unit`.
constexpr std::array sampler_names{"surface_map", "shadow_map", "lamp_map",      "bone_map",
                                   "noise_map",   "scene_map",  "depth_map",     "haze_map",
                                   "colour_map",  "line_map",   "reflection_map"};

std::string with_includes(std::string_view file) {
  constexpr std::string_view directive = "#include \"";
  std::string text(built_in(file));
  for (auto at = text.find(directive); at != std::string::npos; at = text.find(directive, at)) {
    const auto name = at + directive.size();
    const auto quote = text.find('"', name);
    text.replace(at, quote + 1 - at, built_in(text.substr(name, quote - name)));
  }
  return text;
}

void attach(GLuint program, GLenum stage, std::string_view file, std::string_view defines) {
  const Name shader(glCreateShader(stage), [](GLsizei, const GLuint* id) { glDeleteShader(*id); });
  const std::string source =
      "#version 330 core\n" + std::string(defines) + "\n" + with_includes(file);
  const char* text = source.c_str();
  glShaderSource(shader.id(), 1, &text, nullptr);
  glCompileShader(shader.id());
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_FALSE) {
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader.id(), log.size(), nullptr, log.data());
    throw std::runtime_error("cannot compile the shader " + std::string(file) + ": " + log.data());
  }
  glAttachShader(program, shader.id());
}

}  // namespace

Program::Program(std::string_view vertex_file, std::string_view fragment_file,
                 std::string_view defines)
    : name_(glCreateProgram(), [](GLsizei, const GLuint* id) { glDeleteProgram(*id); }) {
  attach(name_.id(), GL_VERTEX_SHADER, vertex_file, defines);
  attach(name_.id(), GL_FRAGMENT_SHADER, fragment_file, defines);
  glLinkProgram(name_.id());
  GLint linked = GL_FALSE;
  glGetProgramiv(name_.id(), GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    std::array<char, 1024> log{};
    glGetProgramInfoLog(name_.id(), log.size(), nullptr, log.data());
    throw std::runtime_error("cannot link the shader " + std::string(fragment_file) + ": " +
                             log.data());
  }

  use();
  GLint unit = 0;
  for (const char* sampler : sampler_names) glUniform1i(locate(sampler), unit++);
  const GLuint frame = glGetUniformBlockIndex(name_.id(), "Frame");
  if (frame != GL_INVALID_INDEX) glUniformBlockBinding(name_.id(), frame, frame_binding);
}

void Program::set(const char* uniform, float value) const { glUniform1f(locate(uniform), value); }

void Program::set(const char* uniform, glm::vec2 value) const {
  glUniform2f(locate(uniform), value.x, value.y);
}

void Program::set(const char* uniform, glm::vec3 value) const {
  glUniform3f(locate(uniform), value.x, value.y, value.z);
}

void Program::set(const char* uniform, std::span<const glm::vec4> values) const {
  glUniform4fv(locate(uniform), static_cast<GLsizei>(values.size()), &values.front().x);
}

void Program::set(const char* uniform, const glm::mat4& value) const {
  glUniformMatrix4fv(locate(uniform), 1, GL_FALSE, &value[0].x);
}

}  // namespace nightshift::render
