// Handles keyboard, gamepad and mouse input on Night Watch's sheets.
#pragma once

#include "client/modes/night_watch/ui/sheet_cursor.hpp"
#include "client/ui/mode_ui.hpp"

namespace nightshift::ui {

class SheetScreen final : public SheetControl {
 public:
  void update(double dt, const platform::Devices& devices, Turn& turn) override;
  bool press(platform::Key key, Turn& turn) override;
  void click(glm::vec2 point, Turn& turn) override;
  scene::Overlay draw(const View& view, const Style& style) const override;

 private:
  void choose(const std::optional<Choice>& choice, Turn& turn) const;
  void turn_page(std::size_t page, Turn& turn) const;
  void move(MenuMove way, Turn& turn);

  Sheet sheet_;
  SheetCursor cursor_;
  std::string screen_;
  double age_ = 0;    // seconds since the screen opened
  float scroll_ = 0;  // the part of a row that the stick has yet to move
};

}  // namespace nightshift::ui
