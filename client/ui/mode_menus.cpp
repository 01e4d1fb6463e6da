#include "client/ui/mode_menus.hpp"

#include "client/modes/funhouse/ui/menu.hpp"
#include "client/ui/modes.hpp"
#include "client/modes/night_watch/ui/campaign_menu.hpp"

namespace nightshift::ui {

std::unique_ptr<FormMenu> menu_before(const Requests& asked, const Settings& settings,
                                      bool at_once) {
  using Purpose = CampaignMenu::Purpose;
  if (asked.command == Command::book_campaign)
    return std::make_unique<CampaignMenu>(settings, Purpose{asked.mode, asked.join_request, at_once});
  if (asked.command != Command::begin) return nullptr;
  if (has_maze(asked.mode) && !asked.maze) return std::make_unique<MazeMenu>(settings);
  if (is_campaign(asked.mode) && !asked.career)
    return std::make_unique<CampaignMenu>(settings, Purpose{asked.mode, std::nullopt, at_once});
  return nullptr;
}

}  // namespace nightshift::ui
