// A page: any screen of text and widgets, from the title to the office's computer. A page is laid
// out afresh whenever it is needed, and a Cursor keeps the player's place on it.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "client/platform/keys.hpp"
#include "client/ui/effects.hpp"
#include "client/ui/pane.hpp"

namespace nightshift::ui {

inline constexpr float form_width = 570;

struct Page {
  std::string id;  // the selection is reset when this changes
  scene::Overlay backdrop;
  std::vector<Pane> panes;
  std::vector<Widget> widgets;  // in reading order
  std::string first;            // the id of the widget to select at first, if not the first of them
  float help_y = 0;             // where the selected widget's help is shown

  std::vector<Effect> tabs;  // each opens one of the pages that Tab turns through
  std::size_t open_tab = 0;
  std::vector<Widget> numbered;  // if there are any, the digit keys work these and not the tabs

  Effect on_back;                        // what Esc does; it may be null
  std::vector<platform::Key> back_keys;  // other keys that do the same
  // If set, this takes every key and click in place of the widgets.
  std::function<void(platform::Key, Turn&)> on_any_key;
};

scene::Label centred(const Style& style, std::string_view text, float y, float size,
                     glm::vec4 colour);
void add_veil(scene::Overlay& overlay, const Style& style, float opacity);
void add_heading(scene::Overlay& overlay, const Style& style, std::string_view text, float y,
                 float size, glm::vec4 colour);
// Returns the y of the next line.
float add_prose(scene::Overlay& overlay, const Style& style, std::string_view text, float y,
                float size = 15);

// The label is also the widget's id.
Widget& add_widget(Page& page, Look look, Rect area, std::string_view label,
                   std::string_view help = "");
Widget& add_button(Page& page, const Style& style, std::string_view label, float y, Effect effect,
                   std::string_view help = "");

struct Link {
  std::string_view label;
  Effect effect;
  std::string_view help;
};
// Each adds a centred row of buttons: with outlines, and without.
void add_buttons(Page& page, const Style& style, const std::vector<Link>& buttons, float y);
void add_links(Page& page, const Style& style, const std::vector<Link>& links, float y);

// A line or two of news, at the top of a page.
void add_note(scene::Overlay& overlay, const Style& style, std::string_view note);

}  // namespace nightshift::ui
