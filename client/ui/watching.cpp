#include "client/ui/watching.hpp"

#include "client/net/mode_signs.hpp"
#include "client/modes/funhouse/ui/verdict.hpp"
#include "client/modes/night_watch/ui/layouts.hpp"
#include "client/modes/night_watch/ui/sheet_cursor.hpp"

namespace nightshift::ui {

std::optional<Overlay> draw_their_sheet(const View& view, const Style& style) {
  if (!has_sheet(view)) return std::nullopt;
  return SheetCursor().draw(lay_out(view, style, false), false);
}

std::optional<Page> their_ending(const View& view, const Style& style, EndingOffers offers) {
  if (has_verdict(view))
    return verdict_page(style, view, has_ended(view.phase) ? offers : EndingOffers());
  if (view.screen == screen_kind::signal_lost) return signal_lost_page(style, offers);
  if (view.screen == screen_kind::escaped) return escaped_page(style, offers);
  return std::nullopt;
}

Overlay draw_watching(const Context& context, const Viewfinder& viewfinder,
                      const SpectatorControls& remote, const Style& style, std::string_view note) {
  const View& view = context.moment->view;
  const bool through_their_eyes = remote.viewpoint().mode == CameraMode::player;
  if (const auto sheet = through_their_eyes ? draw_their_sheet(view, style) : std::nullopt) {
    Overlay overlay = *sheet;
    viewfinder.add_warnings(overlay, *context.moment, style);
    // Text is drawn last, and would show through the remote.
    const float foot = style.canvas.y - remote.covered(context, style);
    std::erase_if(overlay.labels, [&](const Label& label) { return bounds(label).end().y > foot; });
    append(overlay, remote.draw_foot(context, style));
    return overlay;
  }
  const auto ending = through_their_eyes ? their_ending(view, style, {}) : std::nullopt;
  Overlay overlay =
      ending ? ending->backdrop
             : viewfinder.draw(*context.moment, style, remote.covered(context, style));
  // A verdict has its own headline and score.
  if (!ending || !has_verdict(view)) {
    if (through_their_eyes && has_ended(view.phase)) add_fates(overlay, style, view, 300);
    append(overlay, remote.draw_head(context, style, note));
  }
  append(overlay, remote.draw_foot(context, style));
  return overlay;
}

}  // namespace nightshift::ui
