#include "client/ui/gauges.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace nightshift::ui {
namespace {

constexpr double dot_lit_share = 0.6;  // of each second
constexpr float rec_size = 18;
constexpr float low_charge = 0.25F;

std::string_view battery_word(const Entity& player, float charge) {
  if (!player.light && charge < 1) return "CHARGING";
  if (charge == 0) return "DEAD";
  return charge <= low_charge ? "LOW" : "BATT";
}

// Adds the word to the left of a battery or bulb icon. The word ends at `at`.
void add_supply(scene::Overlay& overlay, std::string_view word, glm::vec2 at, glm::vec4 colour,
                const Style& style) {
  add_legible(overlay, style,
              {.text = std::string(word),
               .at = at,
               .size = 16 * style.hud_scale,
               .colour = colour,
               .align = scene::Align::right,
               .spacing = 1,
               .glow = 0.4F});
}

}  // namespace

float top_line(float scale) { return margin + rec_size * scale / 2; }

float add_rec(scene::Overlay& overlay, const client::FrameState& frame_state,
              const std::string& counter, float scale, const Style& style) {
  const float size = rec_size * scale;
  const scene::Label rec{.text = "  REC " + counter,
                         .at = {hud_inset, top_line(scale)},
                         .size = size,
                         .colour = style.colours.red,
                         .spacing = 1,
                         .glow = 0.6F};
  add_legible(overlay, style, rec);
  if (std::fmod(frame_state.seconds, 1.0) < dot_lit_share)
    overlay.labels.emplace_back(rec).text = "●";
  return rec.at.y + size * line_spacing;
}

void add_meter(scene::Overlay& overlay, Rect area, int cells, float share, glm::vec4 colour) {
  overlay.plates.push_back({area.at - meter_edge, area.size + 2 * meter_edge, black(0.7F)});
  overlay.plates.push_back({area.at, area.size, colour, meter_edge});
  const auto count = static_cast<float>(cells);
  const float pitch = (area.size.x - 3 * meter_edge) / count;
  for (int cell = 0; cell < cells; ++cell) {
    const auto before = static_cast<float>(cell);
    const float full = std::min(share * count - before, 1.0F);
    if (full <= 0) break;
    overlay.plates.push_back({area.at + 2 * meter_edge + glm::vec2(pitch * before, 0),
                              {(pitch - meter_edge) * full, area.size.y - 4 * meter_edge},
                              colour});
  }
}

void add_battery(scene::Overlay& overlay, const Entity& player, float y, const Style& style) {
  if (!player.battery) return;
  const float charge = *player.battery;
  const glm::vec4 colour = charge <= low_charge ? style.colours.red : style.colours.amber;
  const glm::vec2 size = glm::vec2(58, 20) * style.hud_scale;
  const Rect cell{{style.canvas.x - margin - 8 - size.x, y - size.y / 2}, size};
  add_meter(overlay, cell, 4, charge, colour);
  overlay.plates.push_back({{cell.end().x, y - size.y / 4}, {2 * meter_edge, size.y / 2}, colour});
  add_supply(overlay, battery_word(player, charge), {cell.at.x - 12, y}, colour, style);
}

void add_bulb(scene::Overlay& overlay, bool loaded, float y, const Style& style) {
  const glm::vec4 colour = loaded ? style.colours.amber : style.colours.red;
  const float pixel = 2 * style.hud_scale;
  const glm::vec2 top{style.canvas.x - hud_inset - 4 * pixel, y - 5.5F * pixel};
  // The icon's row widths, in a camcorder's pixel style: the glass, and then the cap.
  constexpr std::array widths{4.0F, 6.0F, 8.0F, 8.0F, 8.0F, 6.0F, 4.0F, 0.0F, 4.0F, 4.0F, 2.0F};
  float row = 0;
  for (const float width : widths) {
    const bool spent = !loaded && row < 7;
    overlay.plates.push_back({top + pixel * glm::vec2(-width / 2, row++),
                              {pixel * width, pixel},
                              faded(colour, spent ? 0.25F : 1)});
  }
  add_supply(overlay, loaded ? "1 BULB" : "NO BULB", {top.x - 8 * pixel, y}, colour, style);
}

}  // namespace nightshift::ui
