// Tests two real windows, on separate displays, that join one game through the menus.
#include <gmock/gmock.h>

#include "client/ui/host_menu.hpp"
#include "client/ui/join_menu.hpp"
#include "tests/e2e/window/window_driver.hpp"
#include "tests/support/own_network.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::HasSubstr;
using testing::Not;
using ui::Screen;

void open_together(WindowDriver& driver, const std::vector<std::string>& flags) {
  driver.start_game(flags);
  driver.await(Screen::title);
  driver.keep_picture("title");
  driver.click(ui::title_page(ui::Style({}), false), "PLAY TOGETHER");
  driver.await(Screen::together);
}

// Keys that move to a field must have been taken before the typing starts.
void await_selection(WindowDriver& driver, ui::Rect row) {
  driver.await("the selection", [&] {
    return driver.colour({row.at + glm::vec2(11, row.size.y / 2 - 2), {3, 4}}).g > 80;
  });
}

ui::Rect first_listed_game() {
  const client::Listing listing{.games = {{.session = "main"}}};
  const ui::Context context{.listing = &listing};
  ui::Settings settings;
  ui::Turn turn{context, settings};
  ui::JoinMenu menu;
  menu.connect("somewhere", turn);
  return ui::area_of(menu.page(context, settings, ui::Style(settings)), "somewhere main");
}

std::string clipboard_of(const WindowDriver& driver) {
  process::ChildProcess reader(
      {"sh", "-c", "xclip -out -selection clipboard; echo"},
      {.environment = {driver.display.variable()}, .error_file = "/dev/null"});
  return reader.read_line(patience).value_or("");
}

std::string saved(const WindowDriver& driver) {
  return driver.home.read("nightshift/settings.toml");
}

void try_password(WindowDriver& guest, const std::string& password) {
  guest.await(Screen::password);
  guest.display.chord("ctrl+u");
  guest.display.type(password);
  guest.keep_picture("password");
  guest.display.tap({platform::Key::enter});
}

TEST(Together, OneHostsAnotherJoinsWithThePasswordAndEachSeesTheOther) {
  if (reran_in_own_network()) return;  // JOIN A SHIFT searches the network
  const ui::Style style({});
  ui::HostChoices choices;
  WindowDriver host;
  open_together(host, {"--tuning", host.home.write("calm.toml", "grinny.grace = 600"), "--set",
                       "network_readout=true"});
  host.display.set_layout("fr");
  host.display.type("Zoéè");
  host.display.tap({platform::Key::backspace});
  host.await("the name", [&] { return saved(host).find("name = \"Zoé\"") != std::string::npos; });
  host.keep_picture("together");
  host.display.tap({platform::Key::enter, platform::Key::enter});
  host.await(Screen::host);
  host.display.tap({platform::Key::down});
  await_selection(host, ui::area_of(ui::first_page_of(ui::HostMenu("", choices)), "PASSWORD"));
  host.display.type("sesame");
  host.keep_picture("host");
  host.display.tap({platform::Key::up, platform::Key::up, platform::Key::up, platform::Key::enter});
  host.await(Screen::lobby);

  host.display.tap({platform::Key::tab, platform::Key::enter});
  std::string address;
  host.await("the address", [&] { return !(address = clipboard_of(host)).empty(); });
  ASSERT_THAT(address, HasSubstr("127.0.0.1:"));

  WindowDriver guest;
  open_together(guest, {"--name", "Ben"});
  guest.display.tap({platform::Key::down, platform::Key::enter});
  guest.await(Screen::join);
  // Each display has a clipboard of its own, so the address is carried across.
  const process::ChildProcess courier(
      {"xclip", "-quiet", "-selection", "clipboard", guest.home.write("address", address + "\n")},
      {.environment = {guest.display.variable()}, .error_file = "/dev/null"});
  guest.await("the clipboard", [&] { return clipboard_of(guest) == address; });
  guest.click(ui::first_page_of(ui::JoinMenu()), "PASTE");
  const ui::Rect entry = first_listed_game();
  guest.await("the listed game", [&] {
    return guest.colour(ui::Rect::around(entry.end() - glm::vec2(16, 17), {8, 4})).r > 100;
  });
  guest.keep_picture("join");
  guest.click(entry);
  try_password(guest, "barley");
  guest.await(Screen::problem);
  guest.keep_picture("refused");
  // The server takes no second guess at once.
  guest.await("the lobby", [&] {
    const std::string title = guest.display.title();
    if (title == ui::window_title(Screen::problem)) {
      guest.display.tap({platform::Key::enter});
      try_password(guest, "sesame");
    }
    return title == ui::window_title(Screen::lobby);
  });
  guest.keep_picture("lobby-guest");
  host.keep_picture("lobby-host");

  host.spectate(address, "sesame");
  host.display.tap({platform::Key::up, platform::Key::enter});
  host.await(Screen::play);
  guest.await(Screen::play);
  host.await_game();
  const auto named = [&](std::size_t seat) { return host.view().entities.at(seat); };
  EXPECT_EQ(named(0).name, "Zoé");
  EXPECT_EQ(named(1).name, "Ben");

  // The guest walks off, and each turns to the other.
  guest.display.hold(platform::Key::w);
  host.await("some room",
             [&] { return flat_distance(named(0).position, named(1).position) > 2.5F; });
  guest.display.release(platform::Key::w);
  host.let_pass(Ticks(60));
  for (const auto& [driver, seat] : {std::pair{&host, 0U}, {&guest, 1U}}) {
    const float yaw = bearing(named(seat).position, named(1 - seat).position);
    const float turn = wrap_angle(yaw - named(seat).yaw);
    driver->display.move_mouse({std::lround(-turn / ui::radians_per_mouse_count), 0});
    host.await("the turn", [&] { return std::abs(wrap_angle(yaw - named(seat).yaw)) < 0.02F; });
  }
  for (WindowDriver* driver : {&host, &guest}) {
    driver->await("the other's shirt",
                  [&] { return driver->colour({{306, 264}, {28, 12}}).g > 100; });
  }
  host.keep_picture("host-sees-guest");
  guest.keep_picture("guest-sees-host");

  for (const WindowDriver* driver : {&host, &guest}) {
    EXPECT_THAT(saved(*driver) + driver->errors(), Not(HasSubstr("sesame")));
  }
  EXPECT_THAT(saved(guest), HasSubstr(address));
  EXPECT_THAT(saved(guest), Not(HasSubstr("Ben"))) << "--name is for one run";

  host.display.tap({platform::Key::escape});
  host.await(Screen::pause);
  host.click(ui::pause_page(style, ui::Interrupted::running_game, true, true), "MAIN MENU");
  host.await(Screen::question);
  host.display.tap({platform::Key::down, platform::Key::enter});
  host.await(Screen::title);
  guest.await(Screen::stopped);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
