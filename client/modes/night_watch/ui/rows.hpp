// Sets a panel's lines, and a view's offers, as rows of a given width.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "client/modes/night_watch/ui/sheet.hpp"

namespace nightshift::ui {

// The surfaces that sheets are written on. `size` is the text's, before the player's choice of it.
Ink screen_ink(const Style& style, float size);    // over the picture
Ink phosphor_ink(const Style& style, float size);  // on the office's computer
Ink paper_ink(const Style& style, float size);

// Wrapped, with each line break kept. A `lead` begins the first row, and the rest hang from it.
Rows text_rows(std::string_view text, const Ink& ink, glm::vec4 colour, float width,
               std::string_view lead = "");

// Any kind of line: one that is not known shows its label and its text.
Rows line_rows(std::span<const Line> lines, const Ink& ink, float width);
// The same under its title. With no panel, nothing.
Rows panel_rows(const Panel* panel, const Ink& ink, float width);

// `beside` was set `gap` narrower than the room that the photograph leaves.
Rows with_photo(std::int64_t face, float photo_width, const Rows& beside);
inline constexpr float photo_gap = 8;

// Puts a surface under each row, which reaches `padding` beyond it on each side.
Rows on_surface(Rows rows, glm::vec4 colour, float width, float padding);

// Makes one row of several, to be chosen as a whole. They were set `entry_indent` narrower.
Row entry_row(const Rows& rows, Choice choice, const Ink& ink, float width);
inline constexpr float entry_indent = 18;

// What an offer's button says, and the choice that asks for it.
std::string words_for(const Interaction& offer);
Choice choice_of(const Interaction& offer, glm::vec4 colour, float text_size);

// An entry for each offer, in which its words wrap.
Rows offer_rows(std::span<const Interaction> offers, const Ink& ink, float width);
// As many side by side as fit, centred or from the left.
Rows button_rows(std::vector<Choice> buttons, float width, float height, scene::Align align);

}  // namespace nightshift::ui
