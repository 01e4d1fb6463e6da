// The menu that lists a server's games, to join or to watch one.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "client/ui/host_menu.hpp"
#include "client/ui/text_field.hpp"

namespace nightshift::ui {

class JoinMenu final : public Menu {
 public:
  // Lists the games at an address, which may be empty.
  void connect(std::string_view address, Turn& turn);

  Screen screen() const override { return Screen::join; }
  Page page(const Context& context, const Settings& settings, const Style& style) override;
  bool paste(std::string_view text, Turn& turn) override;

 private:
  void add_games(Page& page, const Style& style, const client::Listing& listing);
  void add_game(Page& page, const client::ListedGame& game, Rect area);
  Effect picking(const client::ListedGame& game, bool to_watch);

  TextField address_{max_address_bytes};
  std::string server_;  // whose games are listed
  std::size_t list_page_ = 0;
  HostChoices host_choices_;
};

}  // namespace nightshift::ui
