// Text, plates and photographs to draw over the picture.
#pragma once

#include <cstdint>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float4.hpp>
#include <string>
#include <vector>

namespace nightshift::scene {

// Overlays are laid out on a canvas that covers the picture, with (0, 0) at the top left.
constexpr glm::vec2 canvas_size(bool wide) { return {wide ? 854.0F : 640.0F, 480.0F}; }

// The font is monospaced: each character advances by this share of the text's size.
inline constexpr float glyph_advance = 0.6F;

enum class Align : std::uint8_t { left, centre, right };

// One line.
struct Label {
  std::string text;     // UTF-8: the font's characters, and ● ▶ ◀ ▲ ▼ ■ ↑
  glm::vec2 at{0};      // y is the middle of a capital letter
  float size = 16;      // the em, in canvas units
  glm::vec4 colour{1};  // sRGB, and opacity
  Align align = Align::left;
  float spacing = 0;  // extra canvas units between characters
  float glow = 0;     // a halo in its own colour, from 0 to 1
  float turn = 0;     // radians, anticlockwise about `at`
  bool edged = true;  // has a dark outline; off for dark text on a light plate
};

struct Plate {
  glm::vec2 at{0};  // top left
  glm::vec2 size{0};
  glm::vec4 colour{0};
  float outline = 0;  // above 0, only a border of this width is drawn
  float wear = 0;     // how strongly VHS scanlines and grain apply, from 0 to 1
};

// An ID photograph.
struct Portrait {
  static constexpr int width = 96;  // of its pixels
  static constexpr int height = 120;

  glm::vec2 at{0};  // top left
  glm::vec2 size{0};
  std::uint32_t face = 0;
  // Makes the pixels of that face: sRGB and opaque, with the top row first. It may be slow.
  std::vector<std::uint8_t> (*develop)(std::uint32_t face) = nullptr;
  glm::vec4 tint{1};
};

// Plates are drawn first, in order; then portraits; then labels.
struct Overlay {
  std::vector<Plate> plates;
  std::vector<Label> labels;
  std::vector<Portrait> portraits;
};

}  // namespace nightshift::scene
