// Tests two real windows, on two machines of a network of their own, that find each other.
#include <gmock/gmock.h>

#include "client/ui/host_menu.hpp"
#include "client/ui/join_menu.hpp"
#include "client/ui/together.hpp"
#include "tests/e2e/window/window_driver.hpp"
#include "tests/support/own_network.hpp"

namespace nightshift::THIS_FILE {
namespace {

using ui::Screen;

void open_menu(WindowDriver& driver, std::string_view button, Screen screen) {
  driver.await(Screen::title);
  driver.click(ui::title_page(ui::Style({}), false), "PLAY TOGETHER");
  driver.await(Screen::together);
  driver.click(ui::first_page_of(ui::Together({}, "")), button);
  driver.await(screen);
}

ui::Rect first_row() {
  const client::NearbyListing nearby{.servers = {{.address = "a", .games = {{.session = "b"}}}}};
  return ui::area_of(ui::JoinMenu().page({.nearby = &nearby}, {}, ui::Style({})), "a b");
}

// Before a join, the only UDP socket that is bound to every address is the search's.
bool is_searching(const WindowDriver& guest) {
  std::ostringstream sockets;
  sockets << std::ifstream("/proc/" + std::to_string(guest.game->id()) + "/net/udp").rdbuf();
  return sockets.str().find(": 00000000:") != std::string::npos;
}

TEST(Nearby, AGuestSeesAHostsGameAndJoinsItWithNoTyping) {
  if (reran_in_own_network()) return;
  const LanMachine anns;
  const LanMachine bens;
  anns.plug("cable", "192.168.1.20/24", bens, "192.168.1.31/24");
  WindowDriver host;
  WindowDriver guest;
  anns.run([&] { host.start_game({"--name", "Ann"}); });
  bens.run([&] { guest.start_game({"--name", "Ben"}); });
  open_menu(guest, "JOIN A SHIFT", Screen::join);
  guest.await("the search", [&] { return is_searching(guest); });
  guest.display.tap({platform::Key::escape});
  guest.await("the end of the search", [&] { return !is_searching(guest); });
  guest.display.tap({platform::Key::enter});
  guest.await(Screen::join);

  open_menu(host, "HOST A SHIFT", Screen::host);
  guest.keep_picture("nearby-looking");
  host.keep_picture("nearby-host");
  ui::HostChoices choices;
  host.click(ui::area_of(ui::first_page_of(ui::HostMenu("", choices)), "OPEN TO"));
  host.display.tap({platform::Key::down, platform::Key::enter});
  host.await(Screen::lobby);

  guest.await("the lobby", [&] {
    if (guest.display.title() == ui::window_title(Screen::join)) {
      guest.keep_picture("nearby-found");
      guest.click(first_row());
    }
    return guest.display.title() == ui::window_title(Screen::lobby);
  });
  guest.keep_picture("nearby-lobby");
  EXPECT_THAT(guest.home.read("nightshift/known_hosts"),
              testing::StartsWith("192.168.1.20:19970/"));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
