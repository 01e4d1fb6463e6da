// A pane: a part of a page whose rows scroll.
#pragma once

#include <string>
#include <vector>

#include "client/ui/widget.hpp"

namespace nightshift::ui {

// A pane shows a row whole or not at all. Positions in a row are relative to the row's top left.
struct Row {
  float height = 0;
  scene::Overlay marks;
  std::vector<Widget> widgets;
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

float height_of(const Rows& rows);
void add_rows(Rows& rows, Rows more);
void add_gap(Rows& rows, float height);

// Adds `more`, moved by `offset`.
void place(scene::Overlay& overlay, const scene::Overlay& more, glm::vec2 offset);

}  // namespace nightshift::ui
