// The glyph cache: the overlay's characters, painted into a texture when first needed.
#pragma once

#include <unordered_map>

#include "client/render/gl/texture.hpp"
#include "client/render/paint/typeface.hpp"

namespace nightshift::render {

// How far a glyph's halo and its dark edge reach beyond its ink, in ems.
inline constexpr float halo_reach = 0.26F;
inline constexpr float edge_reach = 0.12F;

struct Glyph {
  glm::vec2 low{0};  // the bounds of its ink, in ems from the left end of its baseline; y is down
  glm::vec2 high{0};
  glm::vec2 origin{0};  // where the left end of its baseline is in the texture
};

// In the texture, red is a character's ink, green is its dark edge and blue is its halo.
class Glyphs {
 public:
  Glyphs();

  // A box stands in for a character that the font lacks, and for new ones once the texture is full.
  Glyph find(char32_t character);

  // Call after `find`.
  void bind();

  static float texture_per_em();
  float capital_height() const { return typeface_.capital_height(); }

 private:
  Glyph add(char32_t character);

  Typeface typeface_{"typewriter.otf"};
  Typeface spare_{"spare.otf"};  // the fallback for characters that `typeface_` lacks
  Texture texture_;
  std::unordered_map<char32_t, Glyph> known_;
  bool changed_ = false;
};

}  // namespace nightshift::render
