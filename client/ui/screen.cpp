#include "client/ui/screen.hpp"

#include <array>

#include "client/net/mode_signs.hpp"
#include "client/ui/player_list.hpp"
#include "client/ui/lobby.hpp"
#include "client/modes/funhouse/ui/keys.hpp"
#include "client/modes/funhouse/ui/verdict.hpp"
#include "client/modes/night_watch/ui/layouts.hpp"
#include "client/ui/stopped_page.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::ui {
namespace {

bool offers(const Situation& situation, std::string_view interaction) {
  return find_kind(situation.moment->view.interactions, interaction) != nullptr;
}

}  // namespace

std::string window_title(Screen screen, std::string_view sheet) {
  constexpr std::array<std::string_view, 23> names{
      "warning",     "",         "options",     "connecting", "waiting",      "no signal",
      "on shift",    "menu",     "signal lost", "escaped",    "watching",     "together",
      "host",        "join",     "password",    "lobby",      "reconnecting", "",
      "night watch", "funhouse", "verdict",     "shift over", "are you sure?"};
  const std::string name = screen == Screen::sheet
                               ? plain_text(sheet, 32)
                               : std::string(names[static_cast<std::size_t>(screen)]);
  return name.empty() ? "NIGHT SHIFT" : "NIGHT SHIFT - " + name;
}

Screen screen_for(const Situation& situation, bool menu_open) {
  switch (situation.source) {
    case Source::none:
      return Screen::title;
    case Source::resuming:
      return Screen::resuming;
    case Source::connecting:
      return Screen::connecting;
    case Source::waiting:
      return Screen::waiting;
    case Source::failed:
      return Screen::problem;
    case Source::playing:
      if (!situation.stop_reason.empty() && !has_ended(situation.moment->view.phase))
        return Screen::stopped;
      if (situation.moment->view.screen == screen_kind::lobby) return Screen::lobby;
      if (situation.moment->view.screen == screen_kind::signal_lost) return Screen::signal_lost;
      if (situation.moment->view.screen == screen_kind::escaped) return Screen::escaped;
      if (has_verdict(situation.moment->view) && has_ended(situation.moment->view.phase))
        return Screen::verdict;
      if (menu_open) return Screen::pause;
      return has_sheet(situation.moment->view) ? Screen::sheet : Screen::play;
    case Source::spectating:
      if (situation.moment->view.screen == screen_kind::lobby) return Screen::lobby;
      break;
    case Source::tape:
      break;
  }
  return menu_open ? Screen::pause : Screen::watching;
}

Page page_of(Screen screen, const Situation& situation, const Style& style, bool from_form) {
  switch (screen) {
    case Screen::notice:
      return notice_page(style);
    case Screen::title:
      return title_page(style, situation.spectator);
    case Screen::connecting:
      return connecting_page(style, situation.detail);
    case Screen::waiting:
      return waiting_page(style, situation.detail);
    case Screen::problem:
      return problem_page(style, situation.detail, from_form ? "BACK" : "MAIN MENU");
    case Screen::resuming:
      return resuming_page(style, situation.detail, situation.seconds_left);
    case Screen::lobby:
      return lobby_page(style, situation);
    case Screen::stopped:
      return stopped_page(style, situation);
    case Screen::pause: {
      if (situation.source == Source::tape) return pause_page(style, Interrupted::tape);
      const bool stops =
          offers(situation, interaction_kind::pause) || offers(situation, interaction_kind::resume);
      Page menu = pause_page(style, stops ? Interrupted::paused_game : Interrupted::running_game,
                             !situation.join_address.empty());
      if (situation.source == Source::playing && is_in_maze(situation.moment->view))
        add_maze_keys(menu.backdrop, style, 388);
      return menu;
    }
    case Screen::signal_lost:
    case Screen::escaped: {
      const EndingOffers offered{.retry = offers(situation, interaction_kind::retry),
                                 .tape = has_ended(situation.moment->view.phase),
                                 .menu = true};
      Page ending = screen == Screen::escaped ? escaped_page(style, offered)
                                              : signal_lost_page(style, offered);
      const View& view = situation.moment->view;
      add_fates(ending.backdrop, style, view, 380);
      if (!offered.retry && situation.stop_reason.empty() && players_of(view).size() > 1)
        add_wait_for_host(ending.backdrop, style, view, "retry", 292);
      return ending;
    }
    case Screen::verdict: {
      const View& view = situation.moment->view;
      const bool retry = offers(situation, interaction_kind::retry);
      Page ending = verdict_page(style, view, {.retry = retry, .tape = true, .menu = true});
      if (!retry && situation.stop_reason.empty())
        add_wait_for_host(ending.backdrop, style, view, "retry", verdict_button_y);
      return ending;
    }
    default:
      return {};
  }
}

}  // namespace nightshift::ui
