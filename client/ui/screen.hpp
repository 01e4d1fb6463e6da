// Lists the screens, chooses the one that a context calls for, and builds each screen's page.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "client/ui/context.hpp"

namespace nightshift::ui {

enum class Screen : std::uint8_t {
  notice,
  title,
  options,
  connecting,
  waiting,
  problem,
  play,
  pause,
  signal_lost,
  escaped,
  watching,
  together,
  host,
  join,
  password,
  lobby,
  resuming,
  sheet,  // one that the server has opened
  campaign,
  match,
  verdict,  // after the last round; earlier verdicts are drawn over the play screen
  stopped,  // the server has ended the game as it stood
  question,
  shelf,
  footage,
  sites,
  players,  // opened from the pause menu
};

// Names the screen, for task bars and screen readers. A sheet goes by the server's name for it.
std::string window_title(Screen screen, std::string_view sheet = "");

constexpr bool is_ending(Screen screen) {
  return screen == Screen::signal_lost || screen == Screen::escaped || screen == Screen::verdict ||
         screen == Screen::stopped;
}
constexpr bool is_in_world(Screen screen) {
  return screen == Screen::play || screen == Screen::watching;
}

// Ignores the client's menus, except for the pause menu.
Screen screen_for(const Context& context, bool menu_open);

// Empty for a menu, and in the world. `from_menu` means that the problem page returns to a menu.
Page page_of(Screen screen, const Context& context, const Style& style, bool from_menu);

}  // namespace nightshift::ui
