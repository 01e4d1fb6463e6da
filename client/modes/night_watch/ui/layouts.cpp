#include "client/modes/night_watch/ui/layouts.hpp"

#include <algorithm>
#include <array>

#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::ui {

bool has_sheet(const View& view) {
  constexpr std::array paged{screen_kind::paused, screen_kind::lobby, screen_kind::signal_lost,
                             screen_kind::escaped};
  return !view.screen.empty() && std::ranges::count(paged, view.screen) == 0;
}

bool is_interview(const View& view) {
  return view.screen == screen_kind::inspection || view.screen == screen_kind::conversation;
}

Page lay_out(const View& view, const Style& style, const Progress* progress) {
  if (!has_sheet(view)) return {};
  auto* layout = is_interview(view) ? interview_sheet : notice_sheet;
  if (view.screen == screen_kind::computer) layout = terminal_sheet;
  if (view.screen == screen_kind::sandbox) layout = sandbox_sheet;
  Material material(view, progress);
  Page sheet = layout(material, style);
  if (const Interaction* close = find_kind(view.interactions, interaction_kind::close)) {
    sheet.on_back = ask(*close);
    sheet.back_keys.push_back(platform::Key::mouse_right);
  }
  return sheet;
}

}  // namespace nightshift::ui
