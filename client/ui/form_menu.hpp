// The base class of menus made of forms. It handles keys, typing and the pointer; each subclass
// decides what its widgets do.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "client/ui/form.hpp"
#include "client/ui/screen.hpp"

namespace nightshift::ui {

// A menu keeps its state while a game is being joined, so that a refusal returns to it.
class FormMenu {
 public:
  FormMenu(const FormMenu&) = delete;
  FormMenu& operator=(const FormMenu&) = delete;
  virtual ~FormMenu() = default;

  // Called once a frame while the menu is shown, before the other methods.
  virtual void update(double /*dt*/, Turn& /*turn*/) {}
  void press(platform::Key key, Turn& turn);
  void type(std::string_view typed, Turn& turn);
  // The answer to a request for the clipboard.
  virtual void paste(std::string_view text, Turn& turn);
  void point(glm::vec2 pointer, Turn& turn);
  void click(glm::vec2 point, Turn& turn);

  virtual Screen screen() const = 0;
  bool closed() const { return closed_; }
  scene::Overlay draw(const Context& context, const Style& style) const;

 protected:
  explicit FormMenu(Control selected) : selected_{selected} {}

  const WidgetId& selected() const { return selected_; }
  void select(WidgetId id) { selected_ = std::move(id); }
  void close() { closed_ = true; }
  // Steps through the values of a choice, wrapping round at the ends.
  static void turn_round(std::size_t& index, int direction, std::size_t count) {
    index = (std::min(index, count - 1) + (direction < 0 ? count - 1 : 1)) % count;
  }

 private:
  virtual Form form(const Context& context, const Style& style) const = 0;
  virtual std::vector<TextField*> fields() = 0;
  virtual void note_edit(Turn& turn) = 0;
  virtual void choose(const Form& shown, const Widget& widget, Turn& turn) = 0;
  virtual void change(Control control, int direction, Turn& turn) = 0;
  virtual void go_back(Turn& turn) = 0;

  Form form_in(const Turn& turn) const { return form(turn.context, Style(turn.settings)); }
  TextField* selected_field(const Turn& turn);

  WidgetId selected_;
  bool closed_ = false;
};

}  // namespace nightshift::ui
