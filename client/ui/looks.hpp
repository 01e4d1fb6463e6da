// How the widgets of the menus are drawn. No look shows the selection by colour alone.
#pragma once

#include "client/ui/widget.hpp"

namespace nightshift::ui {

inline constexpr glm::vec2 button_size{216, 38};
// The part of a button's width that its text leaves free.
inline constexpr float button_padding = 51;

// The width that a link with this label needs.
float link_width(const Style& style, std::string_view label);
// The part of a row that holds its value, and the part of a slider's row that holds its bars.
Rect value_area(const Widget& row);
Rect slider_track(const Widget& row);

// A row's text, at the row's size and in its colour.
scene::Label row_text(const Widget& row, const Style& style, std::string text, float x,
                      scene::Align align, bool selected);

namespace look {

void button(scene::Overlay& overlay, const Widget& widget, const Style& style, bool selected);
// A button with no outline.
void link(scene::Overlay& overlay, const Widget& widget, const Style& style, bool selected);

// A row has its label at the left. The others add a value at the right.
void row(scene::Overlay& overlay, const Widget& widget, const Style& style, bool selected);
void field(scene::Overlay& overlay, const Widget& widget, const Style& style, bool selected);
void choice(scene::Overlay& overlay, const Widget& widget, const Style& style, bool selected);
void slider(scene::Overlay& overlay, const Widget& widget, const Style& style, bool selected);

}  // namespace look
}  // namespace nightshift::ui
