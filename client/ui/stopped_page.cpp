#include "client/ui/stopped_page.hpp"

#include <fmt/core.h>

#include "client/ui/player_list.hpp"
#include "shared/text/clock_text.hpp"

namespace nightshift::ui {
namespace {

std::string standing_of(const View& view) {
  const auto seconds = static_cast<int>(to_seconds(view.tick));
  std::string text = fmt::format("The shift ran for {}.", duration_text(seconds));
  if (const Objective* tapes = find_kind(view.objectives, objective_kind::tapes))
    text += fmt::format(" Tapes: {} of {}.", tapes->done, tapes->total);
  if (!keeps_scores(view) || seats_of(view).size() < 2) return text;
  for (const Entity* seat : seats_of(view))
    text += fmt::format(" {}: {}.", name_of(*seat, view), seat->score);
  return text;
}

}  // namespace

Page stopped_page(const Style& style, const Context& context) {
  const View& view = context.frame_state->view;
  Page page;
  add_veil(page.backdrop, style, style.high_contrast ? 0.9F : 0.7F);
  add_heading(page.backdrop, style, "SHIFT OVER", 140, 44, style.colours.heading);
  const float next = add_prose(page.backdrop, style, context.stop_reason, 192, 18);
  add_prose(page.backdrop, style, standing_of(view), next + 6);
  add_button(page, style, "WATCH REPLAY", 292, order(Command::watch_tape));
  add_links(page, style,
            {{"SAVE CLIP", order(Command::save_clip)}, {"MAIN MENU", order(Command::leave)}}, 342);
  if (!keeps_scores(view)) add_fates(page.backdrop, style, view, 380);
  return page;
}

}  // namespace nightshift::ui
