// A picture in memory, on which smooth shapes and text can be drawn with no graphics library. Sizes
// are in pixels, with y downwards, and a colour is 0xRRGGBB.
#pragma once

#include <cstdint>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_int2.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace nightshift::lab::survey {

// The build embeds the one font, as "spare.otf".
std::string_view font_file(std::string_view name);

class Raster {
 public:
  // The font is monospaced. This is a character's width, as a share of the text's size.
  static constexpr float character_width = 0.6F;

  Raster(glm::ivec2 size, std::uint32_t background);

  void disc(glm::vec2 centre, float radius, std::uint32_t colour);
  void ring(glm::vec2 centre, float radius, float width, std::uint32_t colour);
  // A rectangle that runs from the middle of one end to the middle of the other.
  void bar(glm::vec2 from, glm::vec2 to, float width, std::uint32_t colour);
  // `at` is halfway up the text. It is the left end if `anchor` is 0, and the right end if it is 1.
  void text(glm::vec2 at, std::string_view words, float size, std::uint32_t colour,
            float anchor = 0);

  // Throws as write_png() does.
  void save(const std::string& path) const;

 private:
  template <typename Distance>
  void fill(glm::vec2 centre, glm::vec2 reach, std::uint32_t colour, const Distance& distance);
  void blend(glm::ivec2 pixel, std::uint32_t colour, float share);

  glm::ivec2 size_;
  std::vector<std::uint8_t> rgb_;
};

}  // namespace nightshift::lab::survey
