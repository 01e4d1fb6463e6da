// A widget: anything on a page that can be selected. It holds how it looks and what it does.
#pragma once

#include <functional>
#include <string>

#include "client/ui/typography.hpp"

namespace nightshift::ui {

class TextField;
struct Turn;
struct Widget;

using Effect = std::function<void(Turn&)>;

// Draws a widget. looks.hpp has those that all menus share, and a mode may add others.
using Look = void (*)(scene::Overlay&, const Widget&, const Style&, bool selected);

struct Widget {
  std::string id;  // stays the same while the page changes round it
  Look look = nullptr;
  Rect area;
  std::string label;
  std::string value;          // a setting's value, or an empty field's placeholder
  std::string help;           // shown while it is selected
  bool lit = false;           // it is the open page, or a switch that is on
  bool has_shortcut = false;  // it has a key of its own, so it is clicked but never selected

  // For the looks that need them.
  float indent = 0;  // of the value
  float share = 0;   // how far along a slider is, from 0 to 1
  float text_size = 14;
  glm::vec4 colour{1};

  // Any of these may be null.
  Effect on_choose;
  std::function<void(int direction, Turn&)> on_step;  // Left is -1 and Right is 1
  std::function<void(float share, Turn&)> on_slide;
  TextField* field = nullptr;
  Effect on_edit;  // called after a step, and after typing in the field
};

}  // namespace nightshift::ui
