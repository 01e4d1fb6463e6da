// The menu before Funhouse: how it is played, against whom, and in how large a maze.
#pragma once

#include <cstddef>

#include "client/ui/menu.hpp"

namespace nightshift::ui {

class MazeMenu final : public Menu {
 public:
  // It starts from what was last chosen.
  explicit MazeMenu(const Settings& settings);

  Screen screen() const override { return Screen::match; }
  Page page(const Context& context, const Settings& settings, const Style& style) override;

 private:
  void remember(Turn& turn) const;
  bool is_duel() const;

  std::size_t opponent_;  // an index into haunters; haunters.size() means a duel
  std::size_t rival_;     // an index into rivals
  std::size_t maze_;      // an index into offered_mazes
};

}  // namespace nightshift::ui
