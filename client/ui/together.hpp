// The first menu for playing together: a name, and then whether to host or to join.
#pragma once

#include <string>
#include <string_view>

#include "client/ui/host_menu.hpp"
#include "client/ui/text_field.hpp"
#include "shared/net/wire/framing.hpp"

namespace nightshift::ui {

class Together final : public Menu {
 public:
  // `server` replaces the remembered address, unless `server` is empty.
  Together(const Settings& settings, std::string_view server);

  Screen screen() const override { return Screen::together; }
  Page page(const Context& context, const Settings& settings, const Style& style) override;

 private:
  TextField name_{net::max_player_name_bytes};
  std::string server_;
  HostChoices host_choices_;
};

}  // namespace nightshift::ui
