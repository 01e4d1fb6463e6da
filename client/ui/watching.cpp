#include "client/ui/watching.hpp"

#include "client/ui/focus.hpp"
#include "client/ui/time_cards.hpp"

namespace nightshift::ui {

std::optional<scene::Overlay> draw_their_sheet(const Context& context, const Style& style) {
  if (!shows_sheet(context)) return std::nullopt;
  return Focus().draw(ui_of(context).sheets->lay_out(context.frame_state->view, style, nullptr),
                      style, false);
}

std::optional<Page> their_ending(const Context& context, const Style& style,
                                 const EndingOffers& offers) {
  const View& view = context.frame_state->view;
  if (shows_verdict(context))
    return ui_of(context).verdicts->page(style, view,
                                         has_ended(view.phase) ? offers : EndingOffers());
  if (view.screen == screen_kind::signal_lost)
    return signal_lost_page(style, offers, cause_of_death(ui_of(context), view));
  if (view.screen == screen_kind::escaped) return escaped_page(style, offers);
  return std::nullopt;
}

scene::Overlay draw_watching(const Context& context, const Viewfinder& viewfinder,
                             const SpectatorControls& spectator_controls, const Style& style,
                             std::string_view note) {
  const View& view = context.frame_state->view;
  const bool through_their_eyes = spectator_controls.viewpoint().mode == scene::CameraMode::player;
  if (const auto sheet = through_their_eyes ? draw_their_sheet(context, style) : std::nullopt) {
    scene::Overlay overlay = *sheet;
    viewfinder.add_warnings(overlay, *context.frame_state, style);
    // Remove text under the spectator controls: labels are drawn last, and would show through.
    const float foot = style.canvas.y - spectator_controls.covered(context, style);
    std::erase_if(overlay.labels,
                  [&](const scene::Label& label) { return bounds(label).end().y > foot; });
    append(overlay, spectator_controls.draw_foot(context, style));
    return overlay;
  }
  const auto ending = through_their_eyes ? their_ending(context, style, {}) : std::nullopt;
  scene::Overlay overlay = ending ? ending->backdrop
                                  : viewfinder.draw(*context.frame_state, style,
                                                    spectator_controls.covered(context, style));
  // A verdict has its own headline and score.
  if (!ending || !shows_verdict(context)) {
    if (ending && has_time_cards(view)) {
      add_time_cards(overlay, style, view, 326);
    } else if (through_their_eyes && has_ended(view.phase)) {
      add_fates(overlay, style, view, 300);
    }
    append(overlay, spectator_controls.draw_head(context, style, note));
  }
  append(overlay, spectator_controls.draw_foot(context, style));
  return overlay;
}

}  // namespace nightshift::ui
