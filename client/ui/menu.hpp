// A menu: a page that has state of its own, and that may open another menu over itself.
#pragma once

#include <memory>
#include <string_view>
#include <utility>

#include "client/ui/cursor.hpp"
#include "client/ui/screen.hpp"

namespace nightshift::ui {

// A menu keeps its state while a game is being joined, so that a refusal returns to it.
class Menu {
 public:
  Menu() = default;
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;
  virtual ~Menu() = default;

  virtual Screen screen() const = 0;
  // Called once a frame while the menu is shown, before the other methods.
  virtual void update(double /*dt*/, Turn& /*turn*/) {}
  // The page's effects refer to the menu, so the page must not outlive it.
  virtual Page page(const Context& context, const Settings& settings, const Style& style) = 0;
  // Takes the clipboard's text. Returns false to leave the text to the selected field.
  virtual bool paste(std::string_view /*text*/, Turn& /*turn*/) { return false; }

  Cursor& cursor() { return cursor_; }
  bool closed() const { return closed_; }
  std::unique_ptr<Menu> take_opened() { return std::move(opened_); }

 protected:
  void open(std::unique_ptr<Menu> menu) { opened_ = std::move(menu); }
  void close(Turn& turn) {
    closed_ = true;
    turn.requests.sound = audio::MenuSound::back;
  }
  Effect closing() {
    return [this](Turn& turn) { close(turn); };
  }

 private:
  Cursor cursor_;
  std::unique_ptr<Menu> opened_;
  bool closed_ = false;
};

}  // namespace nightshift::ui
