// Keeps the server's pause in step with the player's menu, which opens and closes at once.
#pragma once

#include <string_view>

#include "shared/world/view.hpp"

namespace nightshift::ui {

class PauseSwitch {
 public:
  // Once a frame. Returns the interaction to ask for, if any. A pause that the server began by
  // itself opens the menu.
  std::string_view update(double dt, const View& view, bool& menu_open);

 private:
  std::string_view asked_;  // the request that has not been answered yet
  double waited_ = 0;
  bool was_paused_ = false;
};

}  // namespace nightshift::ui
