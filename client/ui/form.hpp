// A form: a page with a heading, and rows of fields and choices.
#pragma once

#include <cstddef>
#include <string_view>

#include "client/ui/looks.hpp"
#include "client/ui/page.hpp"

namespace nightshift::ui {

inline constexpr float row_height = 34;

Page form_page(const Style& style, std::string_view heading, float heading_y, float help_y);
void add_rule(Page& page, const Style& style, float y);

// The area of a row of the form's whole width.
Rect row_area(const Style& style, float y, float height = row_height);

Widget& add_field(Page& page, const Style& style, std::string_view label, float y, TextField& field,
                  std::string_view placeholder, std::string_view help);

// The caller gives the row its `on_step`.
Widget& add_choice(Page& page, const Style& style, std::string_view label, float y,
                   std::string_view value, std::string_view help);

// One of `count` values, which the player steps through. `index` says which, and must outlive the
// page.
struct Selection {
  std::size_t& index;
  std::size_t count = 0;
  std::string_view value;
  std::string_view help;
};
Widget& add_choice(Page& page, const Style& style, std::string_view label, float y,
                   const Selection& selection);

}  // namespace nightshift::ui
