#include "client/modes/funhouse/ui/funhouse_ui.hpp"

#include "client/modes/funhouse/ui/hud.hpp"
#include "client/modes/funhouse/ui/keys.hpp"
#include "client/modes/funhouse/ui/menu.hpp"
#include "client/modes/funhouse/ui/verdict.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::ui {
namespace {

std::unique_ptr<Menu> maze_menu_before(const Requests& asked, const Settings& settings,
                                       bool /*at_once*/) {
  if (asked.command != Command::begin || asked.match) return nullptr;
  return std::make_unique<MazeMenu>(settings);
}

std::optional<Subtitle> maze_news(const Event& event, const View& /*view*/, const Entity* player,
                                  const Palette& colours) {
  if (event.kind == event_kind::grinny_came) return {{"...it’s been let in...", colours.red}};
  // These calls come from anywhere in the maze, so they do not mean that Grinny is near.
  if (event.kind == event_kind::whisper) return {{"...it’s lying in wait...", colours.red, true}};
  if (event.kind == event_kind::growl) return {{"...it’s coming round...", colours.red, true}};
  if (event.kind == event_kind::laugh) return {{"...it wants to play...", colours.red, true}};
  if (event.kind == event_kind::dry_click && player != nullptr && event.entity == player->id)
    return {{"NO BULB", colours.amber}};
  return std::nullopt;
}

std::size_t seats_in_match(const View& view) { return is_duel(view) ? 2 : 1; }

constexpr Verdicts verdicts{verdict_page, verdict_button_y};

}  // namespace

constexpr ModeUi funhouse_ui{
    .menu_before = maze_menu_before,
    .make_hud = []() -> std::unique_ptr<Hud> { return std::make_unique<MazeHud>(); },
    .news = maze_news,
    .is_armed = [](const View& view) { return view.stage == stage_kind::seeking; },
    .keys = maze_keys,
    .count_seats = seats_in_match,
    .verdicts = &verdicts};

}  // namespace nightshift::ui
