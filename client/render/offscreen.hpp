// An OpenGL context that needs no display, for screenshots, tests and benchmarks.
#pragma once

#include <cstdint>
#include <glm/ext/vector_int2.hpp>
#include <memory>
#include <string>
#include <vector>

namespace nightshift::render {

struct Image {
  glm::ivec2 size{0};
  std::vector<std::uint8_t> rgb;  // from the top row down
};

// Throws std::runtime_error if the file cannot be written.
void save_png(const Image& image, const std::string& path);

// For the object's lifetime, its context is current and its framebuffer is bound. The constructor
// throws std::runtime_error if EGL gives no OpenGL 3.3 context.
class Offscreen {
 public:
  explicit Offscreen(glm::ivec2 size);
  ~Offscreen();

  Image read() const;

 private:
  struct Context;
  std::unique_ptr<Context> context_;
};

}  // namespace nightshift::render
