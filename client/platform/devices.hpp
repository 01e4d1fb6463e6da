// What the player did with the keyboard, mouse and gamepad since the previous frame.
#pragma once

#include <glm/ext/vector_float2.hpp>
#include <string>
#include <vector>

#include "client/platform/keys.hpp"

namespace nightshift::platform {

struct Devices {
  KeySet held;
  std::vector<Key> presses;  // in order, without auto-repeats; includes keys already released
  // The typed text in UTF-8, following the keyboard layout, with auto-repeats. Backspace, Delete
  // and Ctrl with a letter give the ASCII control codes that a terminal would send.
  std::string typed;
  glm::vec2 travel{0};      // of a captured mouse, in its own counts: right and down
  glm::vec2 pointer{0};     // from the top left
  glm::vec2 clicked_at{0};  // where the pointer was at the last press of the left button
  bool pointer_moved = false;
  float wheel = 0;          // notches towards the player
  glm::vec2 move_stick{0};  // right and down, no longer than 1
  glm::vec2 look_stick{0};
  bool focused = true;
  bool close = false;  // the window was asked to close

  void set(Key key, bool down) {
    if (down && !held.has(key)) presses.push_back(key);
    held.set(key, down);
  }

  void ignore_gamepad() {
    std::erase_if(presses, is_on_gamepad);
    for (auto code = static_cast<std::size_t>(Key::pad_a); code < key_codes; ++code) {
      held.set(static_cast<Key>(code), false);
    }
    move_stick = look_stick = {0, 0};
  }

  // Clears the previous frame's events, and keeps lasting state such as held keys.
  void begin_frame() {
    presses.clear();
    typed.clear();
    travel = {0, 0};
    wheel = 0;
    pointer_moved = false;
    close = false;
  }
};

}  // namespace nightshift::platform
