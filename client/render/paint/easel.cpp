#include "client/render/paint/easel.hpp"

#include <glm/common.hpp>
#include "shared/text/unicode.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;

constexpr float line_height = 1.08F;  // ems

}  // namespace

std::pair<std::string_view, std::string_view> split_heading(std::string_view text) {
  const std::size_t bar = text.find('|');
  return {text.substr(0, bar), bar == std::string_view::npos ? "" : text.substr(bar + 1)};
}

vec2 Easel::anywhere(float margin) {
  const float across = random.between(margin, 1 - margin);
  return at(across, random.between(margin, 1 - margin));
}

void Easel::write(std::string_view text, vec2 middle, vec2 box, const Lettering& lettering) {
  const Typeface& face = lettering.typed ? typewriter : playful;
  const auto advance = [&](char32_t letter) { return face.advance(letter) + 2 * lettering.weight; };
  std::vector<std::pair<std::u32string, float>> lines;  // each with its width
  vec2 extent{0};
  for (; !text.empty(); text = split_heading(text).second) {
    auto& [letters, width] = lines.emplace_back(decode_utf8(split_heading(text).first), 0);
    for (const char32_t letter : letters) width += advance(letter);
    extent = {std::max(extent.x, width), extent.y + line_height};
  }
  if (extent.x <= 0) return;

  const auto stray = [&](float most) { return lettering.jumble * random.between(-most, most); };
  canvas.within(middle, std::min(box.x / extent.x, box.y / extent.y), 0, [&] {
    float baseline = (line_height + face.capital_height() - extent.y) / 2;
    std::size_t count = 0;
    for (const auto& [letters, width] : lines) {
      float x = -width / 2 + lettering.weight;
      for (const char32_t letter : letters) {
        const Paint toy = palette::toys.at(count++ % palette::toys.size());
        const Paint colour = lettering.motley ? toy : lettering.colour;
        const vec2 pen{x, baseline + stray(0.08F)};
        canvas.within(pen, 1, stray(0.18F), [&] {
          if (lettering.edge.a > 0) {
            face.trace(canvas, letter);
            canvas.stroke(lettering.edge, 2 * lettering.weight + 0.09F);
          }
          face.trace(canvas, letter);
          canvas.fill(colour, colour, lettering.weight);
        });
        x += advance(letter);
      }
      baseline += line_height;
    }
  });
}

void Easel::drip(vec2 from, float length, float width, Paint colour) {
  const vec2 end = from + vec2(random.between(-width, width), length);
  canvas.polygon({from - vec2(width, 0), from + vec2(width, 0), end + vec2(width * 0.3F, 0),
                  end - vec2(width * 0.3F, 0)});
  canvas.circle(end, width * 0.6F).fill(colour);
}

void Easel::tear() {
  const vec2 corner = print.size * vec2{random.below(2), random.below(2)};
  const vec2 inward =
      (print.size - 2.0F * corner) * vec2{random.between(0.2F, 0.45F), random.between(0.12F, 0.3F)};
  const vec2 across = corner + vec2(inward.x, 0);
  const vec2 down = corner + vec2(0, inward.y);
  canvas.polygon({across, down, corner + inward * 0.92F}).fill(paint(0, 0.5F));
  canvas.polygon({across, down, corner + inward * 0.8F}).fill(shaded(palette::cream, 0.85F));
  canvas.polygon({corner, across, corner + inward * vec2(0.55F, 0.52F), down}).erase();
}

void Easel::age(float flaking) {
  const vec2 offset{random.unit(), random.unit()};
  // Scale the noise so that damp stains are as detailed on a small sheet as on a whole wall.
  const vec2 span = print.size / (1.6F * std::sqrt(print.size.x + print.size.y));
  canvas.shade([&](vec2 place, Paint colour) {
    if (colour.a == 0) return colour;
    const vec2 point = offset + place * span;
    const float patches = noise.at(point);
    const float fine = noise.at(point * 3.3F);
    const float runs = noise.at(point * vec2(2.6F, 0.1F));
    const float grey = 0.3F * colour.r + 0.55F * colour.g + 0.15F * colour.b;
    const Paint sepia{grey, grey * 0.88F, grey * 0.66F, colour.a};
    const float dirt = 0.5F * ramp(0.48F, 0.72F, runs) + 0.2F * ramp(0.5F, 0.56F, patches);
    const Paint faded = shaded(glm::mix(colour, sepia, 0.2F + 0.8F * dirt),
                               (0.62F + 0.36F * fine) * (1 - 0.75F * dirt));
    const float bare = 0.82F - 0.26F * flaking;
    return faded * ramp(bare + 0.015F, bare, 0.7F * patches + 0.3F * fine);
  });
}

}  // namespace nightshift::render
