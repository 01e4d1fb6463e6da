#include "client/ui/looks.hpp"

#include <algorithm>
#include <utility>

#include "client/ui/text_field.hpp"

namespace nightshift::ui {
namespace {

constexpr float link_text_size = 14;
constexpr float letter_spacing = 2;
constexpr float row_text_size = 15;
constexpr float label_indent = 30;
constexpr float row_padding = 8;
constexpr float slider_width = 190;

void add_button_text(scene::Overlay& overlay, const Widget& widget, const Style& style, float size,
                     glm::vec4 colour, bool selected) {
  scene::Label word{.text = widget.label,
                    .at = widget.area.middle(),
                    .size = size * style.menu_scale,
                    .colour = colour,
                    .align = scene::Align::centre,
                    .spacing = letter_spacing * style.menu_scale,
                    .glow = selected ? 0.8F : 0.2F};
  word = fitted(word, widget.area.size.x - 3 * word.size);
  overlay.labels.push_back(word);
  if (!selected) return;
  word.at.x = bounds(word).at.x - word.size * 0.8F;
  word.text = "▶";
  word.size *= 0.75F;
  overlay.labels.push_back(word);
}

void add_arrow(scene::Overlay& overlay, scene::Label arrow) {
  arrow.size = std::max(0.75F * arrow.size, smallest_text);
  overlay.labels.push_back(std::move(arrow));
}

}  // namespace

float link_width(const Style& style, std::string_view label) {
  constexpr float padding = 5;  // characters
  const float advance = (link_text_size * scene::glyph_advance + letter_spacing) * style.menu_scale;
  return (static_cast<float>(label.size()) + padding) * advance;
}

Rect value_area(const Widget& row) {
  return {row.area.at + glm::vec2(row.indent, 3),
          row.area.size - glm::vec2(row.indent + row_padding, 6)};
}

Rect slider_track(const Widget& row) {
  return {row.area.at + glm::vec2(row.indent, 0), {slider_width, row.area.size.y}};
}

scene::Label row_text(const Widget& row, const Style& style, std::string text, float x,
                      scene::Align align, bool selected) {
  return {.text = std::move(text),
          .at = {x, row.area.middle().y},
          .size = std::min(row_text_size * style.menu_scale, 0.8F * row.area.size.y),
          .colour = selected ? style.colours.amber : style.colours.copper,
          .align = align,
          .glow = selected ? 0.5F : 0.15F};
}

namespace look {

using scene::Align;

void button(scene::Overlay& overlay, const Widget& widget, const Style& style, bool selected) {
  const auto [at, size] = widget.area;
  const glm::vec4 red = style.colours.red;
  overlay.plates.push_back(
      {at, size, selected ? glm::vec4(0.22F, 0.02F, 0.02F, 0.75F) : black(0.5F)});
  overlay.plates.push_back({at, size, faded(red, selected ? 1 : 0.55F), 2});
  add_button_text(overlay, widget, style, button_padding / 3, faded(red, selected ? 1 : 0.8F),
                  selected);
}

void link(scene::Overlay& overlay, const Widget& widget, const Style& style, bool selected) {
  add_button_text(overlay, widget, style, link_text_size,
                  selected ? style.colours.amber : style.colours.dim, selected);
}

void row(scene::Overlay& overlay, const Widget& widget, const Style& style, bool selected) {
  const auto [at, size] = widget.area;
  if (selected) {
    overlay.plates.push_back({at, size, faded(style.colours.heading, 0.2F)});
    add_arrow(overlay, row_text(widget, style, "▶", at.x + 11, Align::left, true));
  }
  overlay.labels.push_back(
      fitted(row_text(widget, style, widget.label, at.x + label_indent, Align::left, selected),
             size.x - 2 * label_indent));
}

void field(scene::Overlay& overlay, const Widget& widget, const Style& style, bool selected) {
  row(overlay, widget, style, selected);
  const Rect box = value_area(widget);
  overlay.plates.push_back({box.at, box.size, black(0.7F)});
  overlay.plates.push_back(
      {box.at, box.size, selected ? style.colours.amber : faded(style.colours.red, 0.55F), 1.5F});

  scene::Label text = row_text(widget, style, "", box.at.x + row_padding, Align::left, selected);
  const float advance = text.size * scene::glyph_advance;
  const auto [shown, caret] =
      widget.field->excerpt(static_cast<std::size_t>((box.size.x - 2 * row_padding) / advance));
  text.text = shown.empty() ? widget.value : shown;
  text.colour = shown.empty() ? faded(style.colours.dim, 0.7F) : style.colours.pale;
  text.glow = 0;
  overlay.labels.push_back(text);
  if (!selected) return;
  const glm::vec2 foot = text.at + glm::vec2(advance * static_cast<float>(caret) - 1.5F, 0);
  overlay.plates.push_back(
      {foot - glm::vec2(0, text.size / 2), {2, text.size}, style.colours.amber});
}

void choice(scene::Overlay& overlay, const Widget& widget, const Style& style, bool selected) {
  row(overlay, widget, style, selected);
  const Rect box = value_area(widget);
  const auto text = [&](const std::string& words, float x) {
    return row_text(widget, style, words, x, Align::centre, selected);
  };
  add_arrow(overlay, text("◀", box.at.x + row_padding));
  overlay.labels.push_back(
      fitted(text(widget.value, box.middle().x), box.size.x - 6 * row_padding));
  add_arrow(overlay, text("▶", box.end().x - row_padding));
}

// A row of bars, as on a television's volume display.
void slider(scene::Overlay& overlay, const Widget& widget, const Style& style, bool selected) {
  row(overlay, widget, style, selected);
  const scene::Label value =
      row_text(widget, style, widget.value, widget.area.end().x - 12, Align::right, selected);
  overlay.labels.push_back(value);
  constexpr int bars = 20;
  const Rect track = slider_track(widget);
  for (int bar = 0; bar < bars; ++bar) {
    const float middle = (static_cast<float>(bar) + 0.5F) / bars;
    const bool lit = middle < widget.share;
    const Rect mark =
        Rect::around(track.at + track.size * glm::vec2(middle, 0.5F), {5, lit ? 14 : 4});
    overlay.plates.push_back({mark.at, mark.size, faded(value.colour, lit ? 1 : 0.5F)});
  }
}

}  // namespace look
}  // namespace nightshift::ui
