// Tracks which of a page's buttons is selected.
#pragma once

#include <cstddef>
#include <optional>

#include "client/ui/context.hpp"
#include "client/ui/menu_keys.hpp"

namespace nightshift::ui {

class PageCursor {
 public:
  // An ending page fades in, and ignores input at first.
  explicit PageCursor(bool ending = false) : ending_(ending) {}

  void age(double dt) { age_ += dt; }

  // These two return the button that is chosen, if any is.
  std::optional<Button> press(const Page& page, MenuMove move, Requests& requests);
  std::optional<Button> click(const Page& page, glm::vec2 point) const;
  void point(const Page& page, glm::vec2 pointer, Requests& requests);

  scene::Overlay draw(const Page& page, const Style& style) const;

 private:
  bool is_deaf() const;

  bool ending_;
  double age_ = 0;
  std::size_t selected_ = 0;
};

}  // namespace nightshift::ui
