// Works whichever screen the server has open, by keyboard, gamepad or mouse. It only asks: the
// screen changes when the view does.
#pragma once

#include "client/platform/devices.hpp"
#include "client/modes/night_watch/ui/sheet_cursor.hpp"
#include "client/ui/context.hpp"

namespace nightshift::ui {

class SheetScreen {
 public:
  // Once a frame, before its presses: takes up the view, the pointer, the wheel and the look stick.
  void update(double dt, const Devices& devices, Turn& turn);
  // False for an Esc that has nothing to close.
  bool press(Key key, Turn& turn);
  void click(glm::vec2 point, Turn& turn);

  Overlay draw(const View& view, const Style& style) const;

 private:
  void choose(const std::optional<Choice>& choice, Turn& turn) const;
  void turn_page(std::size_t page, Turn& turn) const;
  void move(MenuMove way, Turn& turn);

  Sheet sheet_;
  SheetCursor cursor_;
  std::string screen_;
  double age_ = 0;    // of the screen
  float scroll_ = 0;  // the part of a row that the stick has yet to move
};

}  // namespace nightshift::ui
