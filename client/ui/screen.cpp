#include "client/ui/screen.hpp"

#include <fmt/core.h>

#include <array>

#include "client/ui/lobby.hpp"
#include "client/ui/mode_ui.hpp"
#include "client/ui/player_list.hpp"
#include "client/ui/sites.hpp"
#include "client/ui/stopped_page.hpp"
#include "client/ui/time_cards.hpp"
#include "shared/footage/showing.hpp"
#include "shared/text/clock_text.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/world/lobby_kinds.hpp"

namespace nightshift::ui {
namespace {

bool offers(const Context& context, std::string_view interaction) {
  return find_kind(context.frame_state->view.interactions, interaction) != nullptr;
}

std::string record_of(const View& view, const Progress& progress) {
  const std::uint32_t shift = shift_of(view);
  std::string line =
      fmt::format("SHIFT {} · TIME {}", shift, stopwatch_text(to_seconds(view.tick)));
  if (const std::optional<Ticks> best = progress.best_time(shift))
    line += best == view.tick ? " · YOUR BEST" : " · BEST " + stopwatch_text(to_seconds(*best));
  return line;
}

std::string site_record_of(const View& view, const SiteKey& site, const Progress& progress) {
  const SiteRecord game = record_in(view);
  const std::string result = record_text(game);
  const std::string best = record_text(progress.record_at(site));
  std::string line = capitals(site.first + " · " + site.second);
  if (!result.empty()) line += (game.time ? " · TIME " : " · ") + result;
  if (!best.empty()) line += best == result ? " · YOUR BEST" : " · BEST " + best;
  return line;
}

EndingOffers offers_at_ending(const Context& context) {
  const View& view = context.frame_state->view;
  EndingOffers offered{.retry = offers(context, interaction_kind::retry),
                       .tape = has_ended(view.phase),
                       .menu = true,
                       .lobby = offers(context, interaction_kind::lobby),
                       .time_cards = has_time_cards(view)};
  if (const Interaction* next = find_kind(view.interactions, interaction_kind::shift))
    offered.next_shift = *next;
  offered.footage = footage::showing_in(view).has_value();
  if (view.phase == Phase::won && mode_of(context).shifts > 1)
    offered.record = record_of(view, *context.progress);
  if (const auto site =
          context.briefing != nullptr ? offered_site(*context.briefing) : std::nullopt)
    offered.record = site_record_of(view, *site, *context.progress);
  return offered;
}

}  // namespace

std::string window_title(Screen screen, std::string_view sheet) {
  constexpr std::array<std::string_view, 27> names{
      "warning",  "",      "options",     "connecting", "waiting",       "no signal",
      "on shift", "menu",  "signal lost", "escaped",    "watching",      "together",
      "host",     "join",  "password",    "lobby",      "reconnecting",  "",
      "",         "",      "verdict",     "shift over", "are you sure?", "tapes",
      "footage",  "sites", "players"};
  std::string name(names[static_cast<std::size_t>(screen)]);
  if (screen == Screen::sheet) name = plain_text(sheet, 32);
  if (screen == Screen::campaign || screen == Screen::match) {
    name =
        (screen == Screen::campaign ? client::campaign_client_mode() : client::match_mode()).name;
    std::ranges::replace(name, '-', ' ');
  }
  return name.empty() ? "NIGHT SHIFT" : "NIGHT SHIFT - " + name;
}

Screen screen_for(const Context& context, bool menu_open) {
  switch (context.source) {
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
    case Source::footage:
      return Screen::footage;
    case Source::playing:
      if (!context.stop_reason.empty() && !has_ended(context.frame_state->view.phase))
        return Screen::stopped;
      if (context.frame_state->view.screen == screen_kind::lobby) return Screen::lobby;
      if (context.frame_state->view.screen == screen_kind::signal_lost) return Screen::signal_lost;
      if (context.frame_state->view.screen == screen_kind::escaped) return Screen::escaped;
      if (shows_verdict(context) && has_ended(context.frame_state->view.phase))
        return Screen::verdict;
      if (menu_open) return Screen::pause;
      return shows_sheet(context) ? Screen::sheet : Screen::play;
    case Source::spectating:
      if (context.frame_state->view.screen == screen_kind::lobby) return Screen::lobby;
      break;
    case Source::tape:
      break;
  }
  return menu_open ? Screen::pause : Screen::watching;
}

Page page_of(Screen screen, const Context& context, const Style& style, bool from_menu) {
  switch (screen) {
    case Screen::notice:
      return notice_page(style);
    case Screen::title:
      return title_page(style, context.spectator, *context.progress);
    case Screen::connecting:
      return connecting_page(style, context.detail);
    case Screen::waiting:
      return waiting_page(style, context.detail);
    case Screen::problem:
      return problem_page(style, context.detail, from_menu ? "BACK" : "MAIN MENU");
    case Screen::resuming:
      return resuming_page(style, context.detail, context.seconds_left);
    case Screen::footage:
      return footage_page(style);
    case Screen::lobby:
      return lobby_page(style, context);
    case Screen::players:
      return players_page(style, context);
    case Screen::stopped:
      return stopped_page(style, context);
    case Screen::sheet:
      return ui_of(context).sheets->lay_out(context.frame_state->view, style, context.progress);
    case Screen::pause: {
      if (context.source == Source::tape) return pause_page(style, Interrupted::tape);
      const bool stops =
          offers(context, interaction_kind::pause) || offers(context, interaction_kind::resume);
      Interrupted what = stops ? Interrupted::paused_game : Interrupted::running_game;
      if (offers(context, interaction_kind::give_up)) what = Interrupted::bots_game;
      if (has_ended(context.frame_state->view.phase)) what = Interrupted::ended_game;
      const bool with_players =
          context.source == Source::playing && seats_of(context.frame_state->view).size() > 1;
      Page menu = pause_page(style, what, !context.join_address.empty(), with_players);
      if (context.source == Source::playing && ui_of(context).keys != nullptr)
        add_key_list(menu.backdrop, style, 388, ui_of(context).keys(style));
      return menu;
    }
    case Screen::signal_lost:
    case Screen::escaped: {
      const EndingOffers offered = offers_at_ending(context);
      const View& view = context.frame_state->view;
      Page ending = screen == Screen::escaped
                        ? escaped_page(style, offered)
                        : signal_lost_page(style, offered, cause_of_death(ui_of(context), view));
      const EndingLayout at = layout_of(offered);
      if (offered.time_cards) {
        add_time_cards(ending.backdrop, style, view, at.cards, *context.speech);
      } else {
        add_fates(ending.backdrop, style, view, 380);
      }
      if (!offered.retry && context.stop_reason.empty() && players_of(view).size() > 1)
        add_prose(ending.backdrop, style, wait_for_host(view, "retry"), at.buttons);
      return ending;
    }
    case Screen::verdict: {
      const View& view = context.frame_state->view;
      const bool retry = offers(context, interaction_kind::retry);
      const Verdicts& verdicts = *ui_of(context).verdicts;
      Page ending = verdicts.page(style, view,
                                  {.retry = retry,
                                   .tape = true,
                                   .menu = true,
                                   .lobby = offers(context, interaction_kind::lobby)});
      if (!retry && context.stop_reason.empty())
        add_prose(ending.backdrop, style, wait_for_host(view, "retry"), verdicts.button_y);
      return ending;
    }
    default:
      return {};
  }
}

}  // namespace nightshift::ui
