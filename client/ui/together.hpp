// The menus for playing together: a name, then hosting, or a server's list of games.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "client/ui/form_menu.hpp"
#include "client/ui/together_forms.hpp"

namespace nightshift::ui {

class Together final : public FormMenu {
 public:
  // `server` replaces the remembered address, unless `server` is empty.
  Together(const Settings& settings, std::string_view server);

  void paste(std::string_view text, Turn& turn) override;
  Screen screen() const override;

 private:
  enum class Step : std::uint8_t { first, host, join, new_game, password };

  Form form(const Context& context, const Style& style) const override;
  std::vector<TextField*> fields() override;
  void note_edit(Turn& turn) override;
  void choose(const Form& shown, const Widget& widget, Turn& turn) override;
  void change(Control control, int direction, Turn& turn) override;
  void go_back(Turn& turn) override;

  void go(Step step, Control first);
  void connect(Turn& turn);
  void pick(const WidgetId& id, Turn& turn);
  void host(Turn& turn) const;
  void join(Turn& turn) const;

  Step step_ = Step::first;
  Draft draft_;
  std::string server_;  // whose games are listed
  client::ListedGame picked_;
  bool watching_ = false;  // the picked game is to be watched, not joined
};

}  // namespace nightshift::ui
