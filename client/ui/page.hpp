// A page: a screen of text and buttons, with helpers to build and draw one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "client/ui/typography.hpp"

namespace nightshift::ui {

enum class Command : std::uint8_t {
  none,
  accept_notice,
  begin,
  open_together,
  book,           // host, join or watch a game with others
  book_campaign,  // the same, but a save or a new game must be chosen first
  start,          // start the game from its lobby
  copy_address,
  open_options,
  resume,
  retry,
  watch_tape,
  eject_tape,
  leave,  // return to the title screen
  quit,
  restore_defaults,  // of a page of options
  confirm,           // answer yes to a question
  cancel,
};

struct Button {
  Command command = Command::none;
  std::string text;
  Rect area;
  bool outlined = true;   // if false, only the button's text is drawn
  std::string_view mode;  // what Command::begin asks for
};

// A line about one of a page's buttons.
struct Footnote {
  std::size_t button = 0;
  scene::Label label;
};

struct Page {
  scene::Overlay backdrop;
  std::vector<Button> buttons;
  std::vector<Footnote> footnotes;  // only the selected button's is shown
  Command on_back = Command::none;  // what Esc does
};

inline constexpr glm::vec2 outlined_size{216, 38};
// The part of a button's width that its text leaves free.
inline constexpr float outlined_padding = 51;

scene::Label centred(const Style& style, std::string_view text, float y, float size,
                     glm::vec4 colour);
void add_veil(scene::Overlay& overlay, const Style& style, float opacity);
void add_heading(scene::Overlay& overlay, const Style& style, std::string_view text, float y,
                 float size, glm::vec4 colour);
// Returns the y of the next line.
float add_prose(scene::Overlay& overlay, const Style& style, std::string_view text, float y,
                float size = 15);

void add_outlined(Page& page, const Style& style, Command command, std::string_view text, float y);
// Adds a centred row of buttons without outlines.
void add_discreet(Page& page, const Style& style, std::vector<Button> buttons, float y);

void add_button(scene::Overlay& overlay, const Style& style, const Button& button, bool selected);
scene::Overlay draw_page(const Page& page, const Style& style, std::size_t selected);

// A line or two of news, at the top of a page.
void add_note(scene::Overlay& overlay, const Style& style, std::string_view note);

}  // namespace nightshift::ui
