// How text and widgets look on Night Watch's sheets.
#pragma once

#include <string>

#include "client/ui/widget.hpp"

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

// Both looks use the widget's own colour and text size.
namespace look {

// A band behind a row of a pane. The row draws the text.
void band(scene::Overlay& overlay, const Widget& widget, const Style& style, bool selected);
// The label in a box.
void box(scene::Overlay& overlay, const Widget& widget, const Style& style, bool selected);

}  // namespace look
}  // namespace nightshift::ui
