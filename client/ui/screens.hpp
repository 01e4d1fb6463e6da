// The words and the layout of each screen that is a page with buttons.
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
  open_options,
  resume,
  retry,
  watch_tape,
  eject_tape,
  leave,  // for the title
  quit,
};

struct Button {
  Command command = Command::none;
  std::string text;
  Rect area;
  bool outlined = true;   // else it is discreet: only its word
  std::string_view mode;  // what Command::begin asks for
};

// A line about one of a page's buttons.
struct Footnote {
  std::size_t button = 0;
  Label label;
};

struct Page {
  Overlay backdrop;
  std::vector<Button> buttons;
  std::vector<Footnote> footnotes;  // one is shown: the selected button's, or else the first
  Command on_back = Command::none;  // what Esc does
};

void add_button(Overlay& overlay, const Style& style, const Button& button, bool selected);
Overlay draw_page(const Page& page, const Style& style, std::size_t selected);

// A line or two of news, at the top of a page.
void add_note(Overlay& overlay, const Style& style, std::string_view note);

Page notice_page(const Style& style);
Page title_page(const Style& style, bool spectator);
Page connecting_page(const Style& style, std::string_view server);
Page waiting_page(const Style& style, std::string_view server);
Page problem_page(const Style& style, std::string_view problem);

enum class Interrupted : std::uint8_t { paused_game, running_game, tape };
Page pause_page(const Style& style, Interrupted what);

struct EndingOffers {
  bool retry = false;
  bool tape = false;
  bool menu = false;
};
Page signal_lost_page(const Style& style, EndingOffers offers);
Page escaped_page(const Style& style, EndingOffers offers);

}  // namespace nightshift::ui
