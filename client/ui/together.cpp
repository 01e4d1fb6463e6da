#include "client/ui/together.hpp"

#include <utility>

#include "client/ui/form.hpp"
#include "client/ui/join_menu.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::ui {

Together::Together(const Settings& settings, std::string_view server) : server_(server) {
  name_.replace(settings.name);
  if (!settings.name.empty()) cursor().focus().select("HOST A SHIFT");
}

Page Together::page(const Context& /*context*/, const Settings& /*settings*/, const Style& style) {
  Page page = form_page(style, "PLAY TOGETHER", 96, 372);
  add_prose(page.backdrop, style, "Up to four on one shift. Others can watch.", 140, 14);
  add_field(page, style, "YOUR NAME", 196, name_, "type a name",
            "What the others see in the lobby, and over your head.")
      .on_edit = [this](Turn& turn) { turn.settings.name = trimmed(name_.text()); };
  add_button(
      page, style, "HOST A SHIFT", 262,
      [this](Turn&) { open(std::make_unique<HostMenu>("", host_choices_)); },
      "Run a shift on this machine.");
  const auto join = [this](Turn& turn) {
    auto menu = std::make_unique<JoinMenu>();
    menu->connect(server_.empty() ? turn.settings.server : std::exchange(server_, ""), turn);
    open(std::move(menu));
  };
  add_button(page, style, "JOIN A SHIFT", 318, join,
             "Join or watch a shift on a friend’s machine, or on a server.");
  page.on_back = closing();
  add_links(page, style, {{"BACK", page.on_back}}, 434);
  return page;
}

}  // namespace nightshift::ui
