// Lays a form out from the top.
#pragma once

#include <string_view>
#include <utility>

#include "client/ui/form.hpp"
#include "client/ui/page.hpp"

namespace nightshift::ui {

class FormBuilder {
 public:
  static constexpr float row_height = 34;

  FormBuilder(const Style& style, std::string_view heading, float heading_y, float help_y)
      : style_(style), form_{.help_y = help_y} {
    add_veil(form_.backdrop, style, style.high_contrast ? 0.92F : 0.6F);
    add_heading(form_.backdrop, style, heading, heading_y, 30, style.colours.heading);
  }

  float left() const { return style_.centre() - form_width / 2; }

  Widget& add(Control control, WidgetKind kind, Rect area, std::string_view label,
              std::string_view help) {
    return form_.widgets.emplace_back(
        Widget{{control}, kind, area, std::string(label), std::string(help)});
  }

  Widget& row(Control control, WidgetKind kind, float y, std::string_view label,
              std::string_view value, std::string_view help) {
    Widget& widget = add(control, kind,
                         Rect::around({style_.centre(), y}, {form_width, row_height}), label, help);
    widget.value = value;
    widget.indent = value_indent;
    return widget;
  }

  void button(Control control, float y, std::string_view label, std::string_view help) {
    add(control, WidgetKind::button,
        Rect::around({style_.centre(), y}, glm::vec2(240, 38) * style_.menu_scale), label, help);
  }

  // `offset` is from the middle.
  void discreet(Control control, glm::vec2 offset, std::string_view label, std::string_view help) {
    const glm::vec2 size{(static_cast<float>(label.size()) + 5) * 10.5F * style_.menu_scale, 26};
    add(control, WidgetKind::discreet_button,
        Rect::around({style_.centre() + offset.x, offset.y}, size), label, help);
  }

  void say(std::string_view text, float y) { add_prose(form_.backdrop, style_, text, y, 14); }

  void rule(float y) {
    form_.backdrop.plates.push_back(
        {{left(), y}, {form_width, 1.5F}, faded(style_.colours.red, 0.6F)});
  }

  Form finish() { return std::move(form_); }

 private:
  static constexpr float value_indent = 230;

  const Style& style_;
  Form form_;
};

}  // namespace nightshift::ui
