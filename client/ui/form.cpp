#include "client/ui/form.hpp"

#include <algorithm>

#include "client/ui/page.hpp"

namespace nightshift::ui {
namespace {

constexpr float form_text_size = 15;
constexpr float label_indent = 30;
constexpr float form_padding = 8;

scene::Label words(const Style& style, const std::string& text, glm::vec2 at, bool selected) {
  return {.text = text,
          .at = at,
          .size = form_text_size * style.menu_scale,
          .colour = selected ? style.colours.amber : style.colours.copper,
          .glow = selected ? 0.5F : 0.15F};
}

Rect value_area(const Widget& widget) {
  return {widget.area.at + glm::vec2(widget.indent, 3),
          widget.area.size - glm::vec2(widget.indent + form_padding, 6)};
}

void add_field(scene::Overlay& overlay, const Style& style, const Widget& widget, bool selected) {
  const Rect box = value_area(widget);
  overlay.plates.push_back({box.at, box.size, black(0.7F)});
  overlay.plates.push_back(
      {box.at, box.size, selected ? style.colours.amber : faded(style.colours.red, 0.55F), 1.5F});

  scene::Label text = words(style, "", {box.at.x + form_padding, box.middle().y}, selected);
  const float advance = text.size * scene::glyph_advance;
  const auto [shown, caret] =
      widget.field->excerpt(static_cast<std::size_t>((box.size.x - 2 * form_padding) / advance));
  text.text = shown.empty() ? widget.value : shown;
  text.colour = shown.empty() ? faded(style.colours.dim, 0.7F) : style.colours.pale;
  text.glow = 0;
  overlay.labels.push_back(text);
  if (!selected) return;
  const glm::vec2 foot = text.at + glm::vec2(advance * static_cast<float>(caret) - 1.5F, 0);
  overlay.plates.push_back(
      {foot - glm::vec2(0, text.size / 2), {2, text.size}, style.colours.amber});
}

void add_choice(scene::Overlay& overlay, const Style& style, const Widget& widget, bool selected) {
  const Rect box = value_area(widget);
  const auto add = [&](const std::string& text, float x, float scale) {
    scene::Label label = words(style, text, {x, box.middle().y}, selected);
    label.align = scene::Align::centre;
    label.size *= scale;
    overlay.labels.push_back(fitted(label, box.size.x - 6 * form_padding));
  };
  add("◀", box.at.x + form_padding, 0.75F);
  add(widget.value, box.middle().x, 1);
  add("▶", box.end().x - form_padding, 0.75F);
}

void add_padlock(scene::Overlay& overlay, glm::vec2 middle, glm::vec4 colour) {
  overlay.plates.push_back({middle + glm::vec2(-4.5F, -9), {9, 10}, colour, 2});
  overlay.plates.push_back({middle + glm::vec2(-7, -2), {14, 10}, colour});
}

void add_row(scene::Overlay& overlay, const Style& style, const Widget& widget, bool selected) {
  const Rect row = widget.area;
  const float y = row.middle().y;
  if (selected) {
    overlay.plates.push_back({row.at, row.size, faded(style.colours.heading, 0.2F)});
    scene::Label pointer = words(style, "▶", {row.at.x + 11, y}, true);
    pointer.size *= 0.75F;
    overlay.labels.push_back(pointer);
  }
  const scene::Label label = words(style, widget.label, {row.at.x + label_indent, y}, selected);
  overlay.labels.push_back(fitted(label, row.size.x - 2 * label_indent));
  if (widget.kind == WidgetKind::field) add_field(overlay, style, widget, selected);
  if (widget.kind == WidgetKind::choice) add_choice(overlay, style, widget, selected);
  if (widget.locked) add_padlock(overlay, {row.end().x - label_indent / 2, y}, label.colour);
}

}  // namespace

const Widget& Form::find(const WidgetId& id) const {
  const auto found = std::ranges::find(widgets, id, &Widget::id);
  return found == widgets.end() ? widgets.front() : *found;
}

const Widget* Form::at(glm::vec2 point) const {
  const auto found = std::ranges::find_if(
      widgets, [&](const Widget& widget) { return widget.area.contains(point); });
  return found == widgets.end() ? nullptr : &*found;
}

const Widget& Form::next(const Widget& from, MenuMove move) const {
  const bool backwards =
      move == MenuMove::up || move == MenuMove::left || move == MenuMove::previous_page;
  const std::size_t count = widgets.size();
  auto index = static_cast<std::size_t>(&from - widgets.data());
  const auto row_of = [&](std::size_t i) { return widgets[i].area.middle().y; };
  const auto step = [&] { index = (index + (backwards ? count - 1 : 1)) % count; };
  step();
  if (move == MenuMove::up || move == MenuMove::down) {
    while (&widgets[index] != &from && row_of(index) == from.area.middle().y) step();
    while (index > 0 && row_of(index - 1) == row_of(index)) --index;
  }
  return widgets[index];
}

scene::Overlay draw_form(const Form& form, const Style& style, const WidgetId& selected) {
  scene::Overlay overlay = form.backdrop;
  const Widget& current = form.find(selected);
  for (const Widget& widget : form.widgets) {
    if (widget.kind == WidgetKind::button || widget.kind == WidgetKind::discreet_button) {
      const Button button{
          .text = widget.label, .area = widget.area, .outlined = widget.kind == WidgetKind::button};
      add_button(overlay, style, button, &widget == &current);
    } else {
      add_row(overlay, style, widget, &widget == &current);
    }
  }
  add_paragraph(
      overlay,
      centred(style, current.help, form.help_y, 13 * style.menu_scale, style.colours.copper),
      form_width, 2);
  return overlay;
}

}  // namespace nightshift::ui
