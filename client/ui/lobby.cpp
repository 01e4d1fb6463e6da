#include "client/ui/lobby.hpp"

#include <fmt/core.h>

#include <utility>

#include "client/ui/looks.hpp"
#include "client/ui/mode_ui.hpp"
#include "client/ui/player_list.hpp"
#include "client/ui/sites.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/world/shifts.hpp"

namespace nightshift::ui {
namespace {

std::string standing_of(const Entity& player, const View& view) {
  std::string standing;
  for (const auto& [holds, word] :
       {std::pair{is_own(player, view), "YOU"}, {player.host, "HOST"}, {player.away, "AWAY"}}) {
    if (holds) standing += (standing.empty() ? "" : " · ") + std::string(word);
  }
  return standing;
}

// A time card for each seat, taken or not.
void add_seats(scene::Overlay& overlay, const Style& style, const View& view, std::size_t seats) {
  constexpr glm::vec2 card{480, 30};
  const std::vector<const Entity*> players = seats_of(view);
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const Rect area = Rect::around({style.centre(), 124 + 36 * static_cast<float>(seat)}, card);
    const Entity* player = seat < players.size() ? players[seat] : nullptr;
    overlay.plates.push_back({area.at, area.size, black(0.55F)});
    overlay.plates.push_back(
        {area.at, area.size, faded(style.colours.red, player != nullptr ? 0.7F : 0.25F), 1.5F});
    const bool here = player != nullptr && !player->away;
    overlay.labels.push_back({.text = player != nullptr ? name_of(*player, view) : "- vacant -",
                              .at = {area.at.x + 14, area.middle().y},
                              .size = 15 * style.menu_scale,
                              .colour = here ? style.colours.pale : style.colours.dim});
    if (player == nullptr) continue;
    overlay.labels.push_back({standing_of(*player, view),
                              {area.end().x - 14, area.middle().y},
                              13 * style.menu_scale,
                              style.colours.amber,
                              scene::Align::right});
  }
}

void add_shift_choice(Page& page, const Style& style, std::uint32_t shift, std::uint32_t shifts) {
  Widget& row =
      add_widget(page, look::choice, Rect::around({style.centre(), 322}, {300, 26}), "SHIFT");
  row.value = fmt::format("{} OF {}", shift, shifts);
  row.indent = 130;
  row.on_step = [shift, shifts](int direction, Turn& turn) {
    const std::size_t chosen = step_round(shift - 1, direction, shifts) + 1;
    ask({std::string(interaction_kind::shift), {}, std::to_string(chosen)})(turn);
  };
}

void add_join_address(scene::Overlay& overlay, const Style& style, std::string_view address) {
  overlay.labels.push_back(centred(style, "Others join at", 268, 13, style.colours.copper));
  add_paragraph(overlay, centred(style, address, 289, 14, style.colours.green), style.inner_width(),
                2);
}

}  // namespace

Page lobby_page(const Style& style, const Context& context) {
  const View& view = context.frame_state->view;
  Page page;
  add_veil(page.backdrop, style, style.high_contrast ? 0.9F : 0.7F);
  add_heading(page.backdrop, style, "CLOCKING IN", 50, 30, style.colours.heading);
  const std::uint32_t shifts = mode_of(context).shifts;
  std::string title = shortened(capitals(context.mode), 24);
  if (shifts > 1) title += fmt::format(" · SHIFT {}", shift_of(view));
  if (const auto site =
          context.briefing != nullptr ? offered_site(*context.briefing) : std::nullopt)
    title += capitals(fmt::format(" · {} · {}", site->first, site->second));
  scene::Label mode = centred(style, title, 86, 15, style.colours.red);
  mode.spacing = 5;
  page.backdrop.labels.push_back(mode);
  const ModeUi& mode_ui = ui_of(context);
  const std::size_t seats =
      mode_ui.count_seats != nullptr ? mode_ui.count_seats(view) : client::player_seats;
  add_seats(page.backdrop, style, view, seats);
  if (seats == 1) add_prose(page.backdrop, style, "The others can only watch.", 180);
  if (seats > 1 && mode_ui.add_keys != nullptr && view.self)
    mode_ui.add_keys(page.backdrop, style, seats > 2 ? 262 : 192);

  if (find_kind(view.interactions, interaction_kind::start) != nullptr) {
    add_button(page, style, "START", 360, ask({std::string(interaction_kind::start)}));
    if (find_kind(view.interactions, interaction_kind::shift) != nullptr)
      add_shift_choice(page, style, shift_of(view), shifts);
  } else {
    add_wait_for_host(page.backdrop, style, view, "start", 360);
  }
  // LEAVE must not be the first button, because Enter may still be held from joining.
  std::vector<Link> others{{"OPTIONS", order(Command::open_options)},
                           {"LEAVE", order(Command::leave)}};
  if (!context.join_address.empty()) {
    add_join_address(page.backdrop, style, context.join_address);
    others.insert(others.begin(), {"COPY ADDRESS", order(Command::copy_address)});
  }
  add_links(page, style, others, 414);
  if (context.hosting) {
    page.backdrop.labels.push_back(centred(
        style, "This machine runs the shift: it ends when you leave.", 452, 13, style.colours.dim));
  }
  return page;
}

}  // namespace nightshift::ui
