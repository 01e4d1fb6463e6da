// The words and the layout of each screen that is a page with buttons.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "client/ui/page.hpp"
#include "client/ui/progress.hpp"

namespace nightshift::ui {

Page notice_page(const Style& style);
Page title_page(const Style& style, bool spectator, const Progress& progress = {});
Page connecting_page(const Style& style, std::string_view server);
Page waiting_page(const Style& style, std::string_view server);
Page resuming_page(const Style& style, std::string_view problem, double seconds_left);
Page problem_page(const Style& style, std::string_view problem,
                  std::string_view way_out = "MAIN MENU");

// Lies over footage, and only says how to stop it.
Page footage_page(const Style& style);

// In a bots' game only the bots are left, and the host may end it.
enum class Interrupted : std::uint8_t { paused_game, running_game, bots_game, ended_game, tape };
// A game that others can join has an address to copy, and a game with others has a page of them.
Page pause_page(const Style& style, Interrupted what, bool with_address = false,
                bool with_players = false);

struct EndingOffers {
  bool retry = false;
  bool tape = false;
  bool menu = false;
  bool footage = false;     // the ending has earned a piece
  bool photograph = false;  // it shows one
  std::optional<Interaction> next_shift;
  std::string record;  // a line that compares the game with the player's best
  bool lobby = false;
  bool time_cards = false;  // the page leaves room for them
};
// Where the pages of the two endings below have their parts.
struct EndingLayout {
  float heading = 178;
  float line = 234;
  float record = 266;
  float cards = 0;
  float buttons = 292;
  float links = 342;
};
EndingLayout layout_of(const EndingOffers& offers);

// `retry` is what the main button says. The others share a row under it.
void add_ending_buttons(Page& page, const Style& style, const EndingOffers& offers,
                        std::string_view retry, float retry_y, float others_y);

// `cause` is the line that says why the player was caught, if there is one.
Page signal_lost_page(const Style& style, const EndingOffers& offers, std::string_view cause = "");
Page escaped_page(const Style& style, const EndingOffers& offers);

}  // namespace nightshift::ui
