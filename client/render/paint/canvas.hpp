// A picture in memory, painted with Cairo.
#pragma once

#include <cairo.h>

#include <algorithm>
#include <cstdint>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <glm/ext/vector_float4.hpp>
#include <glm/ext/vector_int2.hpp>
#include <memory>
#include <vector>

namespace nightshift::render {

// Red, green and blue as a screen shows them, and opacity.
using Paint = glm::vec4;

constexpr Paint paint(std::uint32_t rgb, float opacity = 1) {
  const auto channel = [&](unsigned shift) { return static_cast<float>((rgb >> shift) & 255U); };
  return {channel(16) / 255, channel(8) / 255, channel(0) / 255, opacity};
}

// A canvas starts transparent. Shapes are placed in the caller's units, from the top left.
class Canvas {
 public:
  Canvas(glm::ivec2 pixels, glm::vec2 size);

  // Each of these adds to the path, which `fill` or `stroke` then paints and empties.
  Canvas& box(glm::vec2 corner, glm::vec2 size);
  Canvas& oval(glm::vec2 middle, glm::vec2 radii);
  Canvas& circle(glm::vec2 middle, float radius) { return oval(middle, glm::vec2(radius)); }
  Canvas& arc(glm::vec2 middle, glm::vec2 radii, float from, float to);  // clockwise from the right
  Canvas& star(glm::vec2 middle, float radius, float turn = 0);
  Canvas& line(const std::vector<glm::vec2>& points);
  Canvas& polygon(const std::vector<glm::vec2>& points);

  void fill(Paint colour);
  void stroke(Paint colour, float width);
  void fill(Paint colour, Paint edge, float edge_width);  // the edge lies behind the fill
  void erase();                                           // clears what the path covers
  void cover(Paint colour) { box({0, 0}, size_).fill(colour); }

  // Calls `paint_it` with the origin at `origin`, and the units scaled and turned clockwise.
  template <typename PaintIt>
  void within(glm::vec2 origin, float scale, float turn, PaintIt paint_it) {
    cairo_save(cairo());
    cairo_translate(cairo(), origin.x, origin.y);
    cairo_rotate(cairo(), turn);
    cairo_scale(cairo(), scale, scale);
    paint_it();
    cairo_restore(cairo());
  }

  // Replaces each pixel by `shader(place, colour)`. The place runs from 0 to 1 across the canvas,
  // and colours are premultiplied by their opacity.
  template <typename Shader>
  void shade(Shader shader) {
    std::uint32_t* pixel = data();
    const glm::vec2 step = 1.0F / glm::vec2(pixels_);
    for (int y = 0; y < pixels_.y; ++y) {
      for (int x = 0; x < pixels_.x; ++x, ++pixel) {
        const Paint old = paint(*pixel, static_cast<float>(*pixel >> 24U) / 255);
        *pixel = pack(shader((glm::vec2(x, y) + 0.5F) * step, old));
      }
    }
    cairo_surface_mark_dirty(cairo_get_target(cairo()));
  }

  std::uint32_t* data();  // premultiplied, in the layout of `Format::bytes`
  glm::ivec2 pixels() const { return pixels_; }
  glm::vec2 size() const { return size_; }
  cairo_t* cairo() { return cairo_.get(); }

  static std::uint32_t pack(Paint colour) {
    const auto byte = [](float value) {
      return static_cast<std::uint32_t>(std::clamp(static_cast<int>(value * 256), 0, 255));
    };
    return byte(colour.a) << 24U | byte(colour.r) << 16U | byte(colour.g) << 8U | byte(colour.b);
  }

 private:
  void use(Paint colour);

  glm::ivec2 pixels_;
  glm::vec2 size_;
  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo_;
};

}  // namespace nightshift::render
