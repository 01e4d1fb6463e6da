// A sheet: the layout of a screen that the server has opened, with its backdrop, scrolling panes
// and choices.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/page.hpp"
#include "shared/world/view.hpp"

namespace nightshift::ui {

// How text looks on one kind of surface: a terminal, paper, the bare picture.
struct Ink {
  glm::vec4 plain{1};
  glm::vec4 strong{1};
  glm::vec4 faint{1};
  glm::vec4 bad{1};
  float size = 14;
  bool printed = false;  // dark on light, so with no glow and no dark edge

  scene::Label label(std::string text, glm::vec2 at, glm::vec4 colour,
                     scene::Align align = scene::Align::left) const;
  float advance() const { return size * scene::glyph_advance; }
  float leading() const { return size * 1.3F; }
  std::size_t columns(float width) const;
};

// A selectable item. Choosing it does nothing if it has neither an offer nor a command.
struct Choice {
  enum class Look : std::uint8_t {
    entry,   // a band behind its row
    button,  // its text in a box
    key,     // a button with a shortcut key, which the arrow keys skip
  };

  std::string id;  // stays the same while the screen changes round it
  Look look = Look::button;
  Rect area;
  std::string text;
  float text_size = 14;
  glm::vec4 colour{1};
  bool lit = false;  // it is the open page, or a switch that is on
  std::optional<Interaction> offer;
  Command command = Command::none;
};

// A pane shows a row whole or not at all. Positions in a row are relative to the row's top left.
struct Row {
  float height = 0;
  scene::Overlay marks;
  std::vector<Choice> choices;
};
using Rows = std::vector<Row>;

struct Pane {
  std::string id;  // the scroll position is kept while this stays the same
  Rect area;
  Rows rows;
  glm::vec4 colour{1};    // of its scroll bar
  bool from_end = false;  // scrolls to the end on opening and when the row count changes

  // The scroll bar takes this much of the area's right side.
  static constexpr float bar_width = 9;
  static float inner_width(Rect area) { return area.size.x - bar_width; }
  // The first row on show when it is scrolled to its end.
  std::size_t last_start() const;
  // One past the last row on show.
  std::size_t end_from(std::size_t start) const;
};

struct Sheet {
  std::string id;  // the selection is reset when this changes
  scene::Overlay backdrop;
  std::vector<Pane> panes;
  std::vector<Choice> choices;
  std::vector<Interaction> pages;  // the pages that Tab cycles through
  std::size_t open_page = 0;
  std::optional<Interaction> close;  // what Esc asks for
};

float height_of(const Rows& rows);
void add_rows(Rows& rows, Rows more);
void add_gap(Rows& rows, float height);

// Adds `more`, moved by `offset`.
void place(scene::Overlay& overlay, const scene::Overlay& more, glm::vec2 offset);

void add_choice(scene::Overlay& overlay, const Choice& choice, bool selected);

}  // namespace nightshift::ui
