// The menu for hosting a game: its mode, its password and who may see it.
#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include "client/modes/registry.hpp"
#include "client/ui/menu.hpp"
#include "client/ui/text_field.hpp"
#include "shared/net/wire/framing.hpp"

namespace nightshift::ui {

// What has been chosen so far, which outlasts the menu. Each number is an index into a list.
struct HostChoices {
  std::size_t mode = 0;
  std::size_t spectators = 0;
  std::size_t reach = 0;
  bool spectators_chosen = false;  // until then, that choice follows the mode
};

class HostMenu final : public Menu {
 public:
  // With no address, the server is started on this machine.
  HostMenu(std::string server, HostChoices& choices)
      : server_(std::move(server)), choices_(choices) {}

  Screen screen() const override { return Screen::host; }
  Page page(const Context& context, const Settings& settings, const Style& style) override;

 private:
  const client::ClientMode& mode() const { return *client::client_modes()[choices_.mode]; }
  void host(Turn& turn) const;

  std::string server_;
  TextField password_{net::max_password_bytes, TextField::Look::masked};
  HostChoices& choices_;
};

}  // namespace nightshift::ui
