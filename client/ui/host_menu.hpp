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

class HostMenu final : public Menu {
 public:
  // With no address, the server is started on this machine.
  explicit HostMenu(std::string server) : server_(std::move(server)) {}

  Screen screen() const override { return Screen::host; }
  Page page(const Context& context, const Settings& settings, const Style& style) override;

 private:
  const client::ClientMode& mode() const { return *client::client_modes()[mode_]; }
  void host(Turn& turn) const;

  std::string server_;
  TextField password_{net::max_password_bytes, TextField::Look::masked};
  // Each of these is an index into its list of choices.
  std::size_t mode_ = 0;
  std::size_t maze_ = client::match_mode().match->usual_size;
  std::size_t spectators_ = 0;
  std::size_t reach_ = 0;
  bool spectators_chosen_ = false;  // until then, the choice follows the mode
};

}  // namespace nightshift::ui
