// The menus for playing together: a name, then hosting, or a server's list of games.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "client/ui/situation.hpp"
#include "client/ui/together_forms.hpp"

namespace nightshift::ui {

// It stays as it was while a game is being joined, so that a refusal leads back to it.
class Together {
 public:
  enum class Step : std::uint8_t { first, host, join, new_game, password, closed };

  // `server` takes the place of the remembered address, unless it is empty.
  Together(const Settings& settings, std::string_view server);

  void press(Key key, Turn& turn);
  void type(std::string_view typed, Turn& turn);
  // The answer to a request for the clipboard.
  void paste(std::string_view text, Turn& turn);
  void point(glm::vec2 pointer, Turn& turn);
  void click(glm::vec2 point, Turn& turn);

  Step step() const { return step_; }
  Overlay draw(const Situation& situation, const Style& style) const;

 private:
  Form form(const Situation& situation, const Style& style) const;
  Form form(const Turn& turn) const { return form(turn.situation, Style(turn.settings)); }
  TextField* selected_field(const Turn& turn);

  void choose(const Form& shown, const Widget& widget, Turn& turn);
  void change(Control control, int direction, Turn& turn);
  void go(Step step, Control selected);
  void go_back(Turn& turn);
  void connect(Turn& turn);
  void pick(const WidgetId& id, Turn& turn);
  void host(Turn& turn) const;
  void join(Turn& turn) const;

  Step step_ = Step::first;
  WidgetId selected_;
  Draft draft_;
  std::string server_;  // whose games are listed
  ListedGame picked_;
  bool watching_ = false;  // the picked game
};

}  // namespace nightshift::ui
