// Finds where a page has a widget, for tests that click it or look at it.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>

#include "client/ui/menu.hpp"

namespace nightshift::ui {

inline Rect area_of(const Page& page, std::string_view id) {
  const auto widget = std::ranges::find(page.widgets, id, &Widget::id);
  if (widget == page.widgets.end()) throw std::runtime_error("no widget is " + std::string(id));
  return widget->area;
}

// The page of a menu that has just been opened, with the default settings.
inline Page first_page_of(Menu&& menu) { return menu.page({}, {}, Style({})); }

}  // namespace nightshift::ui
