#include "client/modes/night_watch/ui/ink.hpp"

#include <algorithm>
#include <utility>

namespace nightshift::ui {
namespace {

scene::Label label_of(const Widget& widget) {
  return {.text = widget.label,
          .at = widget.area.middle(),
          .size = widget.text_size,
          .colour = widget.colour,
          .align = scene::Align::centre,
          .glow = 0.3F};
}

}  // namespace

scene::Label Ink::label(std::string text, glm::vec2 at, glm::vec4 colour,
                        scene::Align align) const {
  return {.text = std::move(text),
          .at = at,
          .size = size,
          .colour = colour,
          .align = align,
          .glow = printed ? 0 : 0.2F,
          .edged = !printed};
}

std::size_t Ink::columns(float width) const {
  constexpr float rounding = 0.01F;
  return static_cast<std::size_t>(std::max(width / advance() + rounding, 1.0F));
}

namespace look {

void band(scene::Overlay& overlay, const Widget& widget, const Style& /*style*/, bool selected) {
  const auto [at, size] = widget.area;
  if (widget.lit) overlay.plates.push_back({at, size, faded(widget.colour, 0.14F)});
  if (!selected) return;
  overlay.plates.push_back({at, size, faded(widget.colour, 0.14F)});
  overlay.plates.push_back({at, size, widget.colour, 1});
  scene::Label arrow = label_of(widget);
  arrow.text = "▶";
  arrow.at.x = at.x + 0.55F * arrow.size;
  arrow.size = std::max(arrow.size * 0.8F, smallest_text);
  overlay.labels.push_back(squeezed(arrow, size.x - 8));
}

void box(scene::Overlay& overlay, const Widget& widget, const Style& /*style*/, bool selected) {
  const auto [at, size] = widget.area;
  scene::Label word = label_of(widget);
  if (selected || widget.lit) {
    overlay.plates.push_back({.at = at, .size = size, .colour = widget.colour, .wear = 1});
    word.colour = black(1);
    word.glow = 0;
    word.edged = false;
  } else {
    overlay.plates.push_back({at, size, black(0.85F)});
    overlay.plates.push_back({at, size, faded(widget.colour, 0.7F), 1.5F});
  }
  overlay.labels.push_back(squeezed(word, size.x - 8));
}

}  // namespace look
}  // namespace nightshift::ui
