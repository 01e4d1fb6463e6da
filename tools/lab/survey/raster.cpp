#include "tools/lab/survey/raster.hpp"

// Compiled in, so that the server's package needs no more libraries.
#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#include <stb/stb_truetype.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "shared/text/png_file.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::lab::survey {

Raster::Raster(glm::ivec2 size, std::uint32_t background)
    : size_(size), rgb_(3 * static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y)) {
  fill({0, 0}, size, background, [](glm::vec2) { return -1.0F; });
}

void Raster::blend(glm::ivec2 pixel, std::uint32_t colour, float share) {
  if (share <= 0 || pixel != glm::clamp(pixel, glm::ivec2(0), size_ - 1)) return;
  auto byte = rgb_.begin() + 3 * (std::ptrdiff_t{pixel.y} * size_.x + pixel.x);
  for (const unsigned shift : {16U, 8U, 0U}) {
    const auto wanted = static_cast<float>((colour >> shift) & 0xFFU);
    const float mixed = glm::mix(static_cast<float>(*byte), wanted, std::min(share, 1.0F));
    *byte++ = static_cast<std::uint8_t>(std::lrint(mixed));
  }
}

// `distance` takes an offset from the centre, and gives how far that is outside the shape.
template <typename Distance>
void Raster::fill(glm::vec2 centre, glm::vec2 reach, std::uint32_t colour,
                  const Distance& distance) {
  const glm::ivec2 low = glm::max(centre - reach - 0.5F, 0.0F);
  const glm::ivec2 high = glm::min(centre + reach + 0.5F, glm::vec2(size_));
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x)
      blend({x, y}, colour, 0.5F - distance(glm::vec2(x, y) + 0.5F - centre));
  }
}

void Raster::disc(glm::vec2 centre, float radius, std::uint32_t colour) {
  fill(centre, glm::vec2(radius), colour,
       [&](glm::vec2 offset) { return glm::length(offset) - radius; });
}

void Raster::ring(glm::vec2 centre, float radius, float width, std::uint32_t colour) {
  fill(centre, glm::vec2(radius + width), colour,
       [&](glm::vec2 offset) { return std::abs(glm::length(offset) - radius) - width / 2; });
}

void Raster::bar(glm::vec2 from, glm::vec2 to, float width, std::uint32_t colour) {
  const float length = glm::distance(from, to);
  if (length == 0) return;
  const glm::vec2 along = (to - from) / length;
  const glm::vec2 across(-along.y, along.x);
  const glm::vec2 reach = (glm::abs(to - from) + glm::abs(across) * width) / 2.0F;
  fill((from + to) / 2.0F, reach, colour, [&](glm::vec2 offset) {
    return std::max(std::abs(glm::dot(offset, along)) - length / 2,
                    std::abs(glm::dot(offset, across)) - width / 2);
  });
}

void Raster::text(glm::vec2 at, std::string_view words, float size, std::uint32_t colour,
                  float anchor) {
  stbtt_fontinfo font{};
  stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(font_file("spare.otf").data()), 0);
  const float scale = stbtt_ScaleForMappingEmToPixels(&font, size);
  std::vector<int> codes;
  for (; !words.empty(); words.remove_prefix(first_character(words).bytes))
    codes.push_back(static_cast<int>(first_character(words).code.value_or('?')));
  const float advance = character_width * size;
  float pen = at.x - anchor * advance * static_cast<float>(codes.size());
  const float baseline = std::round(at.y + 0.36F * size);
  for (const int code : codes) {
    glm::ivec2 extent(0);
    glm::ivec2 corner(0);
    unsigned char* cover = stbtt_GetCodepointBitmapSubpixel(
        &font, scale, scale, glm::fract(pen), 0, code, &extent.x, &extent.y, &corner.x, &corner.y);
    corner += glm::ivec2(std::floor(pen), baseline);
    for (int index = 0; index < extent.x * extent.y; ++index) {
      blend(corner + glm::ivec2(index % extent.x, index / extent.x), colour,
            static_cast<float>(cover[index]) / 255);
    }
    stbtt_FreeBitmap(cover, nullptr);
    pen += advance;
  }
}

void Raster::save(const std::string& path) const { write_png(path, size_.x, size_.y, rgb_); }

}  // namespace nightshift::lab::survey
