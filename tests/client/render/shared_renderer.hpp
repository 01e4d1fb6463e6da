// The renderer that all the picture tests share, since it is slow to start, and functions that
// measure what it draws.
#pragma once

#include <algorithm>
#include <cmath>

#include "client/render/offscreen.hpp"
#include "client/render/renderer.hpp"

namespace nightshift {

// The window is the size of the overlay's canvas, and of the picture at medium quality.
inline constexpr glm::ivec2 test_window{640, 480};
inline constexpr render::PictureOptions clean_tape{.vhs = 0};

inline render::Image shoot(const Level& level, const scene::Scene& scene,
                           const render::PictureOptions& options = {},
                           const scene::Overlay& overlay = {}, std::string_view mode = "classic") {
  static const render::Offscreen offscreen(test_window);
  static render::Renderer renderer;
  renderer.load(level, mode);
  renderer.draw(scene, overlay, options, test_window);
  return offscreen.read();
}

// A rectangle of pixels, from the top left.
struct Patch {
  glm::ivec2 at{0};
  glm::ivec2 size = test_window;
};

// From 0 to 255.
inline glm::vec3 colour_at(const render::Image& image, glm::ivec2 at) {
  const std::uint8_t* pixel = image.rgb.data() + 3 * (std::ptrdiff_t{at.y} * image.size.x + at.x);
  return {pixel[0], pixel[1], pixel[2]};
}

inline float brightness(glm::vec3 colour) { return glm::dot(colour, {0.299F, 0.587F, 0.114F}); }

// The mean of `measure(pixel's place)`.
template <typename Measure>
auto mean_over(Patch patch, Measure measure) {
  decltype(measure(patch.at)) sum{0};
  for (int y = 0; y < patch.size.y; ++y) {
    for (int x = 0; x < patch.size.x; ++x) sum += measure(patch.at + glm::ivec2(x, y));
  }
  return sum / static_cast<float>(patch.size.x * patch.size.y);
}

inline glm::vec3 mean_colour(const render::Image& image, Patch patch = {}) {
  return mean_over(patch, [&](glm::ivec2 at) { return colour_at(image, at); });
}

inline float mean_brightness(const render::Image& image, Patch patch = {}) {
  return brightness(mean_colour(image, patch));
}

inline float mean_difference(const render::Image& a, const render::Image& b, Patch patch = {}) {
  return mean_over(
      patch, [&](glm::ivec2 at) { return glm::distance(colour_at(a, at), colour_at(b, at)); });
}

// The square round where a point appears on a clean tape, to a camera with no roll.
inline Patch patch_at(const scene::Camera& camera, glm::vec3 point, int side) {
  const glm::vec3 forward = view_direction(camera.yaw, camera.pitch);
  const glm::vec3 right = view_direction(camera.yaw - pi / 2, 0);
  const glm::vec3 offset = point - camera.eye;
  const glm::vec2 slope =
      glm::vec2(glm::dot(offset, right), glm::dot(offset, glm::cross(forward, right))) /
      glm::dot(offset, forward);
  const glm::vec2 middle = glm::vec2(test_window) / 2.0F;
  return {glm::ivec2(middle + slope * middle.x / std::tan(camera.fov / 2)) - side / 2,
          glm::ivec2(side)};
}

}  // namespace nightshift
