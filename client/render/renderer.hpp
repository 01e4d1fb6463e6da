// Draws a scene and its overlay as a frame of VHS tape.
#pragma once

#include <cstdint>
#include <functional>
#include <glm/ext/vector_int2.hpp>
#include <memory>
#include <string_view>

#include "client/scene/overlay.hpp"
#include "client/scene/scene.hpp"

namespace nightshift::render {

enum class Quality : std::uint8_t { low, medium, high };  // 300, 480 and 720 lines

struct PictureOptions {
  Quality quality = Quality::medium;
  bool wide = false;     // 16:9 in place of 4:3
  float brightness = 1;  // 0.5 to 2; a gamma for the picture, but not for the overlay
  float vhs = 1;         // the strength of the tape's faults, from 0 to 1

  bool operator==(const PictureOptions&) const = default;
};

// Where the picture lies in a window: as large as fits, in the middle, between black bars.
struct PictureArea {
  glm::ivec2 at{0};
  glm::ivec2 size{0};
};
PictureArea picture_area(glm::ivec2 window, bool wide);

// Needs a current OpenGL 3.3 core context for its whole lifetime. The constructor throws
// std::runtime_error, with a one-line message, if the context is older.
class Renderer {
 public:
  Renderer();
  ~Renderer();

  // Call before drawing a scene that has a room.
  void load(const Level& level, std::string_view mode);

  // Fills the framebuffer that is bound when it is called, which is `window` pixels in size.
  void draw(const scene::Scene& scene, const scene::Overlay& overlay, const PictureOptions& options,
            glm::ivec2 window);

  // For benchmarks: `draw` calls the observer with each pass's name after submitting that pass.
  using PassObserver = std::function<void(std::string_view pass)>;
  void observe(PassObserver observer);

 private:
  struct Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace nightshift::render
