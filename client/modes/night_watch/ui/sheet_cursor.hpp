// A player's place on a sheet: what is selected, and how far each pane has been scrolled.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/modes/night_watch/ui/sheet.hpp"
#include "client/ui/menu_keys.hpp"

namespace nightshift::ui {

class SheetCursor {
 public:
  // Call with each new layout, before any other method.
  void follow(const Sheet& sheet);

  // These two return whether the selection changed.
  bool move(const Sheet& sheet, MenuMove way);
  bool point(const Sheet& sheet, glm::vec2 pointer);
  // Scrolls the pane under the pointer, or else the panes that have no choices. Positive `rows`
  // scrolls down.
  void scroll(const Sheet& sheet, int rows, std::optional<glm::vec2> pointer = {});
  void scroll_page(const Sheet& sheet, int direction);

  std::optional<Choice> selected(const Sheet& sheet) const;
  // Selects what is there, or works a scroll bar.
  std::optional<Choice> click(const Sheet& sheet, glm::vec2 point);

  scene::Overlay draw(const Sheet& sheet, bool with_selection) const;

 private:
  // A choice at its place on the canvas, which may lie beyond its pane.
  struct Spot {
    const Choice* choice = nullptr;
    Rect area;
    const Pane* pane = nullptr;
    std::size_t row = 0;
    bool shown = true;
  };
  struct Place {
    std::size_t start = 0;  // the first row on show
    std::size_t rows = 0;   // the pane's row count at the last follow()
  };

  std::vector<Spot> spots(const Sheet& sheet) const;
  const Spot* current(const std::vector<Spot>& all) const;
  std::size_t start_of(const Pane& pane) const;
  void shift(const Pane& pane, int rows);
  void turn(const Pane& pane, int direction);
  void reveal(const Spot& spot);

  std::string sheet_;
  std::string selected_;
  std::map<std::string, Place> places_;
};

}  // namespace nightshift::ui
