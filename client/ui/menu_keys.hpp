// What keys, gamepad buttons and the stick mean in a menu.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "client/platform/devices.hpp"

namespace nightshift::ui {

enum class MenuMove : std::uint8_t {
  none,
  up,
  down,
  left,
  right,
  next_page,
  previous_page,
  choose,
  back,
};

MenuMove menu_move(platform::Key key);

// -1 for a move backwards, and 1 for a move forwards.
constexpr int direction_of(MenuMove way) {
  return way == MenuMove::up || way == MenuMove::left || way == MenuMove::previous_page ? -1 : 1;
}

// The index before or after this one, wrapping round at the ends.
constexpr std::size_t step_round(std::size_t index, int direction, std::size_t count) {
  return (index + (direction < 0 ? count - 1 : 1)) % count;
}

// Whether the key is a menu move, or a shortcut on one of the server's screens.
bool works_a_screen(platform::Key key);

// Repeats a direction that is held, and makes the left stick act as the direction pad.
class KeyRepeat {
 public:
  // The presses to add to this frame's.
  std::vector<platform::Key> update(double dt, const platform::Devices& devices);

  // Call when the screen changes: what was held on the old one does not repeat on the new one.
  void cancel() { repeating_ = platform::Key::none; }

 private:
  platform::Key stick_ = platform::Key::none;
  platform::Key repeating_ = platform::Key::none;
  double wait_ = 0;
};

}  // namespace nightshift::ui
