// Lays out a panel's lines and a view's offers as rows of a given width.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "client/modes/night_watch/ui/ink.hpp"
#include "client/ui/page.hpp"

namespace nightshift::ui {

// The text style for each surface. `size` is the text size before the player's scaling is applied.
Ink screen_ink(const Style& style, float size);    // over the picture
Ink phosphor_ink(const Style& style, float size);  // on the office's computer
Ink paper_ink(const Style& style, float size);

// Wraps the text and keeps its line breaks. `lead` starts the first row, and later rows get a
// hanging indent.
Rows text_rows(std::string_view text, const Ink& ink, glm::vec4 colour, float width,
               std::string_view lead = "");

// Handles every kind of line. An unknown kind shows its label and its text.
Rows line_rows(std::span<const Line> lines, const Ink& ink, float width);
// The panel's title, followed by its lines. Empty for a null panel.
Rows panel_rows(const Panel* panel, const Ink& ink, float width);

// Puts a photograph to the left of `beside`, which must leave room for `photo_width` plus
// `photo_gap`.
Rows with_photo(std::int64_t face, float photo_width, const Rows& beside);
inline constexpr float photo_gap = 8;

// Puts a surface under each row, which reaches `padding` beyond it on each side.
Rows on_surface(Rows rows, glm::vec4 colour, float width, float padding);

// Merges several rows into one selectable row. They must have been laid out `entry_indent` narrower
// than `width`.
Row entry_row(const Rows& rows, Widget widget, const Ink& ink, float width);
inline constexpr float entry_indent = 18;

// What an offer's button says, and the widget that asks for it.
std::string words_for(const Interaction& offer);
Widget widget_for(const Interaction& offer, glm::vec4 colour, float text_size);

// Makes a selectable entry with wrapped text for each offer.
Rows offer_rows(std::span<const Interaction> offers, const Ink& ink, float width);
// As many side by side as fit, centred or from the left.
Rows button_rows(std::vector<Widget> buttons, float width, float height, scene::Align align);

}  // namespace nightshift::ui
