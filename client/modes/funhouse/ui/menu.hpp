// The menu before Funhouse: how it is played, against whom, and in how large a maze.
#pragma once

#include <cstddef>

#include "client/ui/form_menu.hpp"

namespace nightshift::ui {

class MazeMenu final : public FormMenu {
 public:
  // It starts from what was last chosen.
  explicit MazeMenu(const Settings& settings);

  Screen screen() const override { return Screen::match; }

 private:
  Form form(const Context& context, const Style& style) const override;
  std::vector<TextField*> fields() override { return {}; }
  void note_edit(Turn& turn) override;
  void choose(const Form& shown, const Widget& widget, Turn& turn) override;
  void change(Control control, int direction, Turn& turn) override;
  void go_back(Turn& turn) override;

  bool is_duel() const;

  std::size_t opponent_;  // an index into haunters; haunters.size() means a duel
  std::size_t rival_;     // an index into rivals
  std::size_t maze_;      // an index into offered_mazes
};

}  // namespace nightshift::ui
