#include "client/ui/form.hpp"

#include <algorithm>

#include "client/ui/menu_keys.hpp"

namespace nightshift::ui {
namespace {

constexpr float value_indent = 230;

}  // namespace

Page form_page(const Style& style, std::string_view heading, float heading_y, float help_y) {
  Page page{.id = std::string(heading), .help_y = help_y};
  add_veil(page.backdrop, style, style.high_contrast ? 0.92F : 0.6F);
  add_heading(page.backdrop, style, heading, heading_y, 30, style.colours.heading);
  return page;
}

void add_rule(Page& page, const Style& style, float y) {
  page.backdrop.plates.push_back(
      {{style.centre() - form_width / 2, y}, {form_width, 1.5F}, faded(style.colours.red, 0.6F)});
}

Rect row_area(const Style& style, float y, float height) {
  return Rect::around({style.centre(), y}, {form_width, height});
}

Widget& add_field(Page& page, const Style& style, std::string_view label, float y, TextField& field,
                  std::string_view placeholder, std::string_view help) {
  Widget& row = add_widget(page, look::field, row_area(style, y), label, help);
  row.value = placeholder;
  row.indent = value_indent;
  row.field = &field;
  return row;
}

Widget& add_choice(Page& page, const Style& style, std::string_view label, float y,
                   std::string_view value, std::string_view help) {
  Widget& row = add_widget(page, look::choice, row_area(style, y), label, help);
  row.value = value;
  row.indent = value_indent;
  return row;
}

Widget& add_choice(Page& page, const Style& style, std::string_view label, float y,
                   const Selection& selection) {
  Widget& row = add_choice(page, style, label, y, selection.value, selection.help);
  row.on_step = [&index = selection.index, count = selection.count](int direction, Turn&) {
    index = step_round(std::min(index, count - 1), direction, count);
  };
  return row;
}

}  // namespace nightshift::ui
