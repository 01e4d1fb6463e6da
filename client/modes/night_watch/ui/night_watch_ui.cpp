#include "client/modes/night_watch/ui/night_watch_ui.hpp"

#include "client/modes/night_watch/ui/campaign_menu.hpp"
#include "client/modes/night_watch/ui/floor_map.hpp"
#include "client/modes/night_watch/ui/hud.hpp"
#include "client/modes/night_watch/ui/layouts.hpp"
#include "client/modes/night_watch/ui/news.hpp"
#include "client/modes/night_watch/ui/slot_keys.hpp"

namespace nightshift::ui {
namespace {

class NightHud final : public Hud {
 public:
  std::vector<scene::Cue> observe(const Context& context, const scene::Scene& /*scene*/,
                                  const Entity* player) override {
    guide_.observe(*context.briefing, context.frame_state->view, player, context.frame_state->cut);
    changes_.observe(*context.frame_state, player);
    return {};
  }

  Rect add(scene::Overlay& overlay, const client::FrameState& frame_state, const Entity* player,
           const Style& style, float covered) const override {
    return add_night_hud(overlay, frame_state, player, guide_, changes_, style, covered);
  }

  bool has_map() const override { return !guide_.plan().rooms.empty(); }

  scene::Overlay draw_map(const View& view, const Entity& player, const Style& style,
                          float covered) const override {
    return draw_floor_map(view, player, guide_, style, covered);
  }

 private:
  Guide guide_;
  Changes changes_;
};

// A campaign cannot begin until a profile has been chosen.
std::unique_ptr<Menu> campaign_menu_before(const Requests& asked, const Settings& settings,
                                           bool at_once) {
  using Purpose = CampaignMenu::Purpose;
  if (asked.command == Command::book_campaign)
    return std::make_unique<CampaignMenu>(settings,
                                          Purpose{asked.mode, asked.join_request, at_once});
  if (asked.command != Command::begin || asked.career) return nullptr;
  return std::make_unique<CampaignMenu>(settings, Purpose{asked.mode, std::nullopt, at_once});
}

// After the last night's report, logging off ends the campaign.
bool is_last_chance(const View& view) {
  if (view.stage != stage_kind::report || view.screen != screen_kind::computer) return false;
  const bool has_named = find_kind(view.panels, panel_kind::suspects) != nullptr &&
                         find_kind(view.interactions, interaction_kind::accuse) == nullptr;
  return !has_named;
}

std::optional<Question> question_before_logging_off(const Interaction& asked, const View& view) {
  if (asked.kind != interaction_kind::close || !is_last_chance(view)) return std::nullopt;
  return Question{"LEAVE FOR GOOD?",
                  "Logging off ends the last night. If you have not named one of the cast, the van "
                  "will leave without your answer.",
                  "GO BACK", "LOG OFF"};
}

constexpr Sheets sheets{
    .is_open = has_sheet, .lay_out = lay_out, .has_room_for_warnings = is_interview};

}  // namespace

constexpr ModeUi night_watch_ui{
    .menu_before = campaign_menu_before,
    .make_hud = []() -> std::unique_ptr<Hud> { return std::make_unique<NightHud>(); },
    .news = night_news,
    .offer_for = offer_for,
    .question_before = question_before_logging_off,
    .count_seats = [](const View&) -> std::size_t { return 1; },
    .sheets = &sheets};

}  // namespace nightshift::ui
