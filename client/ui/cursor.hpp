// Works a page by keyboard, gamepad or mouse: moves the focus, and runs the widgets' effects.
#pragma once

#include <cstdint>
#include <string_view>

#include "client/ui/context.hpp"
#include "client/ui/focus.hpp"

namespace nightshift::ui {

// How a page comes onto the screen.
enum class Entrance : std::uint8_t {
  at_once,
  // Nothing can be chosen at first, so that the second half of a double click does not answer a
  // question that the first half raised.
  guarded,
  // It fades in and ignores all input at first, so that a key that was being hit in the chase does
  // not dismiss an ending unseen.
  fading,
};

class Cursor {
 public:
  explicit Cursor(Entrance entrance = Entrance::at_once) : entrance_(entrance) {}

  Focus& focus() { return focus_; }

  // Call once a frame, before the presses. Reads the pointer, the wheel, the look stick and the
  // typed text.
  void update(double dt, const Page& page, const platform::Devices& devices, Turn& turn);
  void press(const Page& page, platform::Key key, Turn& turn);
  void click(const Page& page, glm::vec2 point, Turn& turn);
  void paste(const Page& page, std::string_view text, Turn& turn);

  scene::Overlay draw(const Page& page, const Style& style) const;

 private:
  bool is_deaf() const;
  void point(const Page& page, const platform::Devices& devices, Turn& turn);
  void move(const Page& page, MenuMove way, Turn& turn);
  void choose(const Page& page, const Widget& widget, Turn& turn);

  Entrance entrance_;
  Focus focus_;
  double age_ = 0;         // seconds
  float scroll_ = 0;       // the part of a row that the stick has yet to move
  bool dragging_ = false;  // the selected slider follows the pointer
};

}  // namespace nightshift::ui
