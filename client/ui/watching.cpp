#include "client/ui/watching.hpp"

#include "client/model/mode_signs.hpp"
#include "client/ui/maze/verdict.hpp"
#include "client/ui/night/layouts.hpp"
#include "client/ui/night/sheet_cursor.hpp"

namespace nightshift::ui {

Overlay draw_watching(const Situation& situation, const Viewfinder& viewfinder,
                      const Remote& remote, const Style& style, std::string_view note) {
  const View& view = situation.moment->view;
  const bool through_their_eyes = remote.viewpoint().mode == CameraMode::player;
  Overlay overlay;
  if (through_their_eyes && has_sheet(view)) {
    overlay = SheetCursor().draw(lay_out(view, style, false), false);
    viewfinder.add_warnings(overlay, *situation.moment, style);
    // Text is drawn last, and would show through the remote.
    const float foot = style.canvas.y - remote.covered(situation, style);
    std::erase_if(overlay.labels, [&](const Label& label) { return bounds(label).end().y > foot; });
    append(overlay, remote.draw_foot(situation, style));
    return overlay;
  }
  if (through_their_eyes && has_verdict(view)) {
    overlay = verdict_page(style, view).backdrop;
    append(overlay, remote.draw_foot(situation, style));
    return overlay;
  }
  if (through_their_eyes && view.screen == screen_kind::signal_lost) {
    overlay = signal_lost_page(style, {}).backdrop;
  } else if (through_their_eyes && view.screen == screen_kind::escaped) {
    overlay = escaped_page(style, {}).backdrop;
  } else {
    overlay = viewfinder.draw(*situation.moment, style, remote.covered(situation, style));
  }
  if (through_their_eyes && has_ended(view.phase)) add_fates(overlay, style, view, 300);
  append(overlay, remote.draw_head(situation, style, note));
  append(overlay, remote.draw_foot(situation, style));
  return overlay;
}

}  // namespace nightshift::ui
