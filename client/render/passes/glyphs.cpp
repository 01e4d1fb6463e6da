#include "client/render/passes/glyphs.hpp"

#include <array>
#include <vector>

#include "client/scene/overlay.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;

constexpr int texture_side = 2048;
constexpr float em_pixels = 64;
constexpr glm::ivec2 cell_pixels{88, 120};
constexpr vec2 cell_origin{0.39F, 1.25F};  // ems
constexpr int columns = texture_side / cell_pixels.x;
constexpr std::size_t capacity = std::size_t{columns} * (texture_side / cell_pixels.y);
constexpr std::size_t cell_area = std::size_t{cell_pixels.x} * cell_pixels.y;

constexpr char32_t missing = U'\uFFFD';
constexpr float extra_weight = 0.014F;  // ems; thin strokes would drown in the tape's noise
constexpr float edge_width = 0.15F;

// Adds one of the tape deck's symbols to the path. They are not in the font.
bool trace_symbol(Canvas& canvas, char32_t character, float capital_height) {
  constexpr float r = 0.26F;
  const vec2 middle{scene::glyph_advance / 2, -capital_height / 2};
  const auto arrow = [&](vec2 tip) {
    const vec2 side{tip.y, tip.x};
    canvas.polygon({middle + tip, middle - tip + side, middle - tip - side});
  };
  if (character == U'●') canvas.circle(middle, r);
  if (character == U'■') canvas.box(middle - r * 0.9F, vec2(r * 1.8F));
  if (character == U'▶') arrow({r, 0});
  if (character == U'◀') arrow({-r, 0});
  if (character == U'▲') arrow({0, -r});
  if (character == U'▼') arrow({0, r});
  if (character == U'↑') {
    canvas.polygon({middle + vec2(0, -0.42F), middle + vec2(0.27F, 0.36F), middle + vec2(0, 0.16F),
                    middle + vec2(-0.27F, 0.36F)});
  }
  if (character == missing) {
    const vec2 half{0.21F, capital_height / 2};
    // The inner box winds the other way, which makes it a hole.
    canvas.box(middle - half, 2.0F * half);
    canvas.box(middle + (half - 0.06F) * vec2(1, -1), (half - 0.06F) * vec2(-2, 2));
  }
  return cairo_has_current_point(canvas.cairo()) != 0;
}

bool is_symbol(char32_t character) {
  return std::u32string_view(U"●■▶◀▲▼↑").find(character) != std::u32string_view::npos;
}

// Two box blurs in each direction, which approximate a Gaussian blur.
std::vector<float> blurred(std::vector<float> values, int radius) {
  std::vector<float> sums(values.size());
  const int count = static_cast<int>(values.size());
  for (const int stride : {1, cell_pixels.x, 1, cell_pixels.x}) {
    // A cell's border is empty, so running on from one row into the next does no harm.
    const auto value = [&](int at) {
      return at >= 0 && at < count ? values[static_cast<std::size_t>(at)] : 0;
    };
    for (int start = 0; start < stride; ++start) {
      float sum = 0;
      for (int at = start - radius * stride; at < count; at += stride) {
        sum += value(at + radius * stride) - value(at - (radius + 1) * stride);
        if (at >= 0) sums[static_cast<std::size_t>(at)] = sum / static_cast<float>(2 * radius + 1);
      }
    }
    values.swap(sums);
  }
  return values;
}

// Converts a cell with its ink in red and its edge in green to the texture's format.
void soften(Canvas& cell) {
  std::vector<float> ink(cell_area);
  std::vector<float> edge(cell_area);
  std::uint32_t* const pixels = cell.data();
  for (std::size_t i = 0; i < cell_area; ++i) {
    ink[i] = paint(pixels[i]).r;
    edge[i] = paint(pixels[i]).g;
  }
  const std::vector<float> halo = blurred(ink, static_cast<int>(halo_reach * em_pixels / 2));
  edge = blurred(edge, 1);
  for (std::size_t i = 0; i < cell_area; ++i) {
    pixels[i] = Canvas::pack({ink[i], edge[i], 1.8F * halo[i], 1});
  }
}

}  // namespace

Glyphs::Glyphs()
    : texture_(Format::bytes, glm::ivec2(texture_side), Sampling::mipmapped,
               Canvas(glm::ivec2(texture_side), {1, 1}).data()) {
  add(missing);
  // Paint the common characters now, so that no frame of play waits for them.
  for (char32_t character = U' '; character <= U'~'; ++character) find(character);
  for (const char32_t character : std::u32string_view(U"’—…·“”●■▶◀▲▼↑")) find(character);
}

float Glyphs::texture_per_em() { return em_pixels / texture_side; }

Glyph Glyphs::find(char32_t character) {
  if (const auto found = known_.find(character); found != known_.end()) return found->second;
  const bool drawable = typeface_.has(character) || spare_.has(character) || is_symbol(character);
  return drawable && known_.size() < capacity ? add(character) : known_.at(missing);
}

Glyph Glyphs::add(char32_t character) {
  Canvas cell(cell_pixels, vec2(cell_pixels) / em_pixels);
  const int slot = static_cast<int>(known_.size());
  const glm::ivec2 corner = glm::ivec2(slot % columns, slot / columns) * cell_pixels;
  Glyph glyph{.origin = (vec2(corner) + cell_origin * em_pixels) / float{texture_side}};

  cell.within(cell_origin, 1, 0, [&] {
    const auto trace = [&] {
      if (trace_symbol(cell, character, capital_height())) return;
      (typeface_.has(character) ? typeface_ : spare_).trace(cell, character);
    };
    trace();
    std::array<double, 4> bounds{};
    cairo_path_extents(cell.cairo(), bounds.data(), &bounds[1], &bounds[2], &bounds[3]);
    glyph.low = {bounds[0], bounds[1]};
    glyph.high = {bounds[2], bounds[3]};
    cell.stroke(paint(0x00ff00), edge_width);
    trace();
    cell.fill(paint(0xffff00), paint(0xffff00), extra_weight / 2);
  });
  soften(cell);
  texture_.write(corner, cell_pixels, cell.data());
  changed_ = true;
  known_.emplace(character, glyph);
  return glyph;
}

void Glyphs::bind() {
  if (std::exchange(changed_, false)) texture_.refresh_mipmaps();
  texture_.bind(Unit::surface);
}

}  // namespace nightshift::render
