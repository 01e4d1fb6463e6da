#include "client/render/passes/overlay_pass.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "client/render/paint/noise.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;
using glm::vec4;

struct OverlayVertex {
  vec2 position{0};  // on the canvas
  vec2 uv{0};
  vec4 colour{0};
  // The strengths of a glyph's ink, edge and halo, or a plate's wear; then the uv per canvas unit.
  vec4 layers{0};
};

constexpr float edge_opacity = 0.85F;
constexpr float backing_spread = 14;  // a black halo this strong is solid almost to its rim

void add_quad(std::vector<OverlayVertex>& vertices, const OverlayVertex& low, vec2 size) {
  for (const vec2 corner : {vec2(0, 0), {0, 1}, {1, 1}, {1, 0}}) {
    OverlayVertex& vertex = vertices.emplace_back(low);
    vertex.position += corner * size;
    vertex.uv += corner * size * low.layers.w;
  }
}

// Rotates the most recently added quad.
void turn_quad(std::vector<OverlayVertex>& vertices, vec2 pivot, float angle) {
  const vec2 along(std::cos(angle), -std::sin(angle));
  for (OverlayVertex& vertex : std::span(vertices).last(4)) {
    const vec2 arm = vertex.position - pivot;
    vertex.position = pivot + along * arm.x + vec2(-along.y, along.x) * arm.y;
  }
}

void add_portrait(std::vector<OverlayVertex>& vertices, const scene::Portrait& portrait,
                  PortraitCache& portraits) {
  const vec2 place = portraits.find(portrait);
  for (const vec2 corner : {vec2(0, 0), {0, 1}, {1, 1}, {1, 0}}) {
    vertices.push_back({portrait.at + corner * portrait.size,
                        place + corner * PortraitCache::photo_size(), portrait.tint});
  }
}

void add_plate(std::vector<OverlayVertex>& vertices, const scene::Plate& plate) {
  const auto add = [&](vec2 offset, vec2 size) {
    add_quad(
        vertices,
        {.position = plate.at + offset, .colour = plate.colour, .layers = {plate.wear, 0, 0, 0}},
        size);
  };
  const vec2 size = plate.size;
  const float border = plate.outline;
  if (border <= 0 || 2 * border >= std::min(size.x, size.y)) return add({0, 0}, size);
  for (const float y : {0.0F, size.y - border}) add({0, y}, {size.x, border});
  for (const float x : {0.0F, size.x - border}) add({x, border}, {border, size.y - 2 * border});
}

// Drawn in this order, so that nothing lies over a neighbour's ink.
struct TextLayers {
  std::vector<OverlayVertex> backing;
  std::vector<OverlayVertex> halos;
  std::vector<OverlayVertex> ink;
};

void add_label(TextLayers& text_layers, const scene::Label& label, float backing, Glyphs& glyphs) {
  const std::u32string text = decode_utf8(label.text);
  const float step = scene::glyph_advance * label.size + label.spacing;
  const float width = step * static_cast<float>(text.size()) - label.spacing;
  vec2 pen{label.at.x, label.at.y + glyphs.capital_height() * label.size / 2};
  if (label.align != scene::Align::left)
    pen.x -= label.align == scene::Align::centre ? width / 2 : width;

  for (const char32_t character : text) {
    const Glyph glyph = glyphs.find(character);
    const auto add = [&](std::vector<OverlayVertex>& vertices, float reach, vec4 colour,
                         glm::vec3 layers) {
      const vec2 low = glyph.low - reach;
      add_quad(vertices,
               {pen + low * label.size, glyph.origin + low * Glyphs::texture_per_em(), colour,
                vec4(layers, Glyphs::texture_per_em() / label.size)},
               (glyph.high + reach - low) * label.size);
      if (label.turn != 0) turn_quad(vertices, label.at, label.turn);
    };
    if (glyph.low != glyph.high) {
      const vec4 black{0, 0, 0, label.colour.a * backing};
      if (backing > 0 && label.edged)
        add(text_layers.backing, halo_reach, black, {0, 0, backing_spread});
      if (label.glow > 0) add(text_layers.halos, halo_reach, label.colour, {0, 0, label.glow});
      add(text_layers.ink, edge_reach, label.colour,
          {1, label.edged ? edge_opacity : 0, 0.85F * label.glow});
    }
    pen.x += step;
  }
}

}  // namespace

OverlayPass::OverlayPass()
    : mesh_(sizeof(OverlayVertex), {{offsetof(OverlayVertex, position), 2},
                                    {offsetof(OverlayVertex, uv), 2},
                                    {offsetof(OverlayVertex, colour), 4},
                                    {offsetof(OverlayVertex, layers), 4}}) {}

void OverlayPass::draw(const scene::Overlay& overlay, const scene::TapeWear& wear,
                       const PictureOptions& options) {
  std::vector<OverlayVertex> plates;
  for (const scene::Plate& plate : overlay.plates) add_plate(plates, plate);
  // Bright static would swallow thin strokes, so text gets a dark backing.
  const float backing = 0.92F * ramp(0.2F, 0.45F, wear.snow * (1 - wear.fade));
  TextLayers text;
  for (const scene::Label& label : overlay.labels) {
    if (label.size > 0 && label.colour.a > 0) add_label(text, label, backing, glyphs_);
  }

  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  plates_.use();
  plates_.set("canvas", scene::canvas_size(options.wide));
  plates_.set("strength", options.vhs);
  mesh_.draw_quads(plates);

  if (!overlay.portraits.empty()) {
    std::vector<OverlayVertex> photos;
    for (const scene::Portrait& portrait : overlay.portraits)
      add_portrait(photos, portrait, photos_);
    photos_.bind();
    portraits_.use();
    portraits_.set("canvas", scene::canvas_size(options.wide));
    portraits_.set("strength", options.vhs);
    mesh_.draw_quads(photos);
  }

  glyphs_.bind();
  text_.use();
  text_.set("canvas", scene::canvas_size(options.wide));
  text_.set("strength", options.vhs);
  for (const auto* layer : {&text.backing, &text.halos, &text.ink}) mesh_.draw_quads(*layer);
  glDisable(GL_BLEND);
}

}  // namespace nightshift::render
