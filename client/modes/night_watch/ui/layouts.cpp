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

Sheet lay_out(const View& view, const Style& style, bool operable) {
  if (!has_sheet(view)) return {};
  Material material(view, operable);
  if (view.screen == screen_kind::computer) return terminal_sheet(material, style);
  if (is_interview(view)) return interview_sheet(material, style);
  if (view.screen == screen_kind::sandbox) return sandbox_sheet(material, style);
  return notice_sheet(material, style);
}

}  // namespace nightshift::ui
