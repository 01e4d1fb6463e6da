#include "client/ui/gauges.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace nightshift::ui {
namespace {

constexpr float low_charge = 0.25F;
constexpr float edge = 2;

std::string_view battery_word(const Entity& player, float charge) {
  if (!player.light && charge < 1) return "CHARGING";
  if (charge == 0) return "DEAD";
  return charge <= low_charge ? "LOW" : "BATT";
}

}  // namespace

void add_meter(Overlay& overlay, Rect area, int cells, float share, glm::vec4 colour) {
  overlay.plates.push_back({area.at - edge, area.size + 2 * edge, black(0.7F)});
  overlay.plates.push_back({area.at, area.size, colour, edge});
  const auto count = static_cast<float>(cells);
  const float pitch = (area.size.x - 3 * edge) / count;
  for (int cell = 0; cell < cells; ++cell) {
    const auto before = static_cast<float>(cell);
    const float full = std::min(share * count - before, 1.0F);
    if (full <= 0) break;
    overlay.plates.push_back({area.at + 2 * edge + glm::vec2(pitch * before, 0),
                              {(pitch - edge) * full, area.size.y - 4 * edge},
                              colour});
  }
}

void add_battery(Overlay& overlay, const Entity& player, float y, const Style& style) {
  if (!player.battery) return;
  const float charge = *player.battery;
  const glm::vec4 colour = charge <= low_charge ? style.colours.red : style.colours.amber;
  const glm::vec2 size = glm::vec2(58, 20) * style.hud_scale;
  const Rect cell{{style.canvas.x - margin - 8 - size.x, y - size.y / 2}, size};
  add_meter(overlay, cell, 4, charge, colour);
  overlay.plates.push_back({{cell.end().x, y - size.y / 4}, {2 * edge, size.y / 2}, colour});
  add_legible(overlay, style,
              {.text = std::string(battery_word(player, charge)),
               .at = {cell.at.x - 12, y},
               .size = 16 * style.hud_scale,
               .colour = colour,
               .align = Align::right,
               .spacing = 1,
               .glow = 0.4F});
}

float add_rewinder(Overlay& overlay, const View& view, float y, const Style& style) {
  const auto running = std::ranges::find(view.entities, entity_state::rewinding, &Entity::state);
  const bool runs = running != view.entities.end();
  const Entity* usable = view.self ? find_entity(view, view.self->usable) : nullptr;
  const Entity* machine = runs ? &*running : usable;
  if (machine == nullptr) return y;

  const float size = 20 * style.hud_scale;
  const Label words{
      .text = runs ? fmt::format("◀◀ REWINDING {:2}%", static_cast<int>(100 * machine->progress))
                   : fmt::format("HOLD [ {} ] TO REWIND", style.key(Action::use)),
      .at = {style.centre(), y + size / 2},
      .size = size,
      .colour = runs ? style.colours.green : style.colours.amber,
      .align = Align::centre,
      .spacing = 1};
  add_plated(overlay, fitted(words, style.inner_width()), style.plate_opacity());
  const Rect bar = Rect::around({style.centre(), y + 1.8F * size}, glm::vec2(11.4F, 0.8F) * size);
  add_meter(overlay, bar, 20, machine->progress, words.colour);
  return bar.end().y + edge;
}

}  // namespace nightshift::ui
