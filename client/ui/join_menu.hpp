// The menu that lists the games nearby and the games at an address, to join or to watch one.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "client/ui/host_menu.hpp"
#include "client/ui/text_field.hpp"

namespace nightshift::ui {

class JoinMenu final : public Menu {
 public:
  // Lists the games at an address, which may be empty.
  void connect(std::string_view address, Turn& turn);

  Screen screen() const override { return Screen::join; }
  void update(double dt, Turn& turn) override;
  Page page(const Context& context, const Settings& settings, const Style& style) override;
  bool paste(std::string_view text, Turn& turn) override;

 private:
  // A row of the list: a game, or else a server nearby, or else a note about the typed address.
  struct Entry {
    std::string id;  // stays the same while other entries come and go
    std::string address;
    const client::ListedGame* game = nullptr;
    const client::NearbyServer* server = nullptr;
    std::string_view note;
  };

  const client::Listing* typed_listing(const Context& context) const;
  std::vector<Entry> entries(const Context& context) const;
  void submit_address(Turn& turn);
  void add_empty_list(Page& page, const Style& style, const Context& context) const;
  void add_entries(Page& page, const Style& style, const std::vector<Entry>& all);
  void add_game(Page& page, const Style& style, const Entry& entry, Rect area);
  void add_server(Page& page, const Style& style, const Entry& entry, Rect area);
  Effect picking(const Entry& entry, bool to_watch);

  TextField address_{max_address_bytes};
  std::string server_;  // whose games are listed, besides those nearby
  std::size_t list_page_ = 0;
  double age_ = 0;  // seconds
  HostChoices host_choices_;
};

}  // namespace nightshift::ui
