#include "client/footage/titles.hpp"

#include <ranges>

#include "client/footage/track.hpp"

namespace nightshift::footage {
namespace {

scene::Label label_of(const Title& title, float time, const ui::Style& style) {
  constexpr std::string_view clock = "{clock}";
  std::string text = title.text;
  if (const std::size_t at = text.find(clock); at != std::string::npos)
    text.replace(at, clock.size(), ui::timecode(title.clock + double{time - title.at}));
  return ui::fitted({.text = text,
                     .at = title.place * style.canvas,
                     .size = title.size,
                     .colour = {title.colour, 1},
                     .align = static_cast<scene::Align>(title.align),
                     .spacing = title.size / 16,
                     .glow = 0.55F},
                    style.inner_width());
}

// The banded gradient of a cheap title generator.
void add_card(scene::Overlay& overlay, glm::vec3 colour, glm::vec2 canvas) {
  constexpr int bands = 24;
  const float height = canvas.y / bands;
  for (int band = 0; band < bands; ++band) {
    const auto row = static_cast<float>(band);
    const glm::vec3 shade = colour * glm::mix(1.7F, 0.25F, row / bands);
    overlay.plates.push_back(
        {.at = {0, row * height}, .size = {canvas.x, height}, .colour = {shade, 0.86F}, .wear = 1});
  }
}

void add_subtitle(scene::Overlay& overlay, const Line& line, const ui::Style& style) {
  const float size = 16 * style.hud_scale;
  const auto columns =
      static_cast<std::size_t>(0.92F * style.inner_width() / (size * scene::glyph_advance));
  const std::vector<std::string> rows =
      ui::wrap(style.captions ? line.speaker + ": " + line.text : line.text, columns);
  const glm::vec4 colour = line.voice == Voice::voice_box ? style.colours.red : style.colours.pale;
  float y = style.canvas.y - ui::margin -
            size * ui::line_spacing * (static_cast<float>(rows.size()) - 0.5F);
  for (const std::string& row : rows) {
    ui::add_plated(overlay, {row, {style.centre(), y}, size, colour, scene::Align::centre}, 0.85F);
    y += size * ui::line_spacing;
  }
}

}  // namespace

scene::Overlay titles_at(const Piece& piece, float time, const ui::Style& style) {
  scene::Overlay overlay;
  if (const std::optional<glm::vec3>& card = between_keys(piece.camera, time).from.card)
    add_card(overlay, *card, style.canvas);
  for (const Title& title : piece.titles) {
    if (!title.covers(time)) continue;
    if (title.plate) {
      ui::add_plated(overlay, label_of(title, time, style), 0.7F);
    } else {
      overlay.labels.push_back(label_of(title, time, style));
    }
  }
  // If two lines overlap, the later one is shown.
  for (const Line& line : piece.lines | std::views::reverse) {
    if (!line.covers(time)) continue;
    add_subtitle(overlay, line, style);
    break;
  }
  return overlay;
}

}  // namespace nightshift::footage
