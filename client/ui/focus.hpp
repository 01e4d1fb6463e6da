// A player's place on a page: which widget is selected, and how far each pane has been scrolled.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/ui/menu_keys.hpp"
#include "client/ui/page.hpp"

namespace nightshift::ui {

class Focus {
 public:
  // Call with each new layout, before any other method.
  void follow(const Page& page);

  // Takes effect once the page has a widget with this id.
  void select(std::string id) { selected_ = std::move(id); }
  const std::string& selected_id() const { return selected_; }
  // These two may return null.
  const Widget* selected(const Page& page) const;
  const Widget* widget_at(const Page& page, glm::vec2 point) const;

  // These two return whether the selection changed. move() goes to the nearest widget that way.
  bool move(const Page& page, MenuMove way);
  bool point(const Page& page, glm::vec2 pointer);
  // For a page with no panes. Up goes to the last widget and down to the first. Any other move goes
  // to the widget before or after, in reading order.
  void wrap(const Page& page, MenuMove way);

  // Scrolls the pane under the pointer, or else the panes that have no widgets. Positive `rows`
  // scrolls down.
  void scroll(const Page& page, int rows, std::optional<glm::vec2> pointer = {});
  void scroll_page(const Page& page, int direction);
  // Returns false if there is no scroll bar at the point.
  bool click_scroll_bar(const Page& page, glm::vec2 point);

  // A spectator's page is drawn with no selection.
  scene::Overlay draw(const Page& page, const Style& style, bool with_selection = true) const;

 private:
  // A widget at its place on the canvas, which may lie beyond its pane.
  struct Spot {
    const Widget* widget = nullptr;
    Rect area;
    const Pane* pane = nullptr;
    std::size_t row = 0;
    bool shown = true;
  };
  struct Place {
    std::size_t start = 0;  // the first row on show
    std::size_t rows = 0;   // the pane's row count at the last follow()
  };

  std::vector<Spot> spots(const Page& page) const;
  const Spot* current(const std::vector<Spot>& all) const;
  std::size_t start_of(const Pane& pane) const;
  void shift(const Pane& pane, int rows);
  void turn(const Pane& pane, int direction);
  void reveal(const Spot& spot);

  std::optional<std::string> page_;
  std::string selected_;
  std::map<std::string, Place> places_;
};

}  // namespace nightshift::ui
