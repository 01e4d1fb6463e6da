#include "client/ui/lobby.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/ui/host_rows.hpp"
#include "client/ui/mode_ui.hpp"
#include "client/ui/player_list.hpp"
#include "client/ui/time_cards.hpp"
#include "shared/world/lobby_kinds.hpp"

namespace nightshift::ui {
namespace {

// Below the help, the foot of the page is left to the chat.
constexpr float lobby_help_y = 424;

std::string who_is_ready(const View& view) {
  std::string waited_for;
  const std::vector<const Entity*> seats = seats_of(view);
  for (const Entity* seat : seats) {
    if (!seat->host && (!seat->ready || seat->away))
      waited_for += (waited_for.empty() ? "" : ", ") + name_of(*seat, view);
  }
  if (seats.size() < 2) return "Others can still join after you start.";
  return waited_for.empty() ? "Everyone is ready." : "Not ready yet: " + waited_for;
}

// The host starts the game, and a guest says when they are ready.
void add_main_button(Page& page, const Style& style, const View& view, float y) {
  const Interaction* start = find_kind(view.interactions, interaction_kind::start);
  const Interaction* ready = find_kind(view.interactions, interaction_kind::ready);
  if (start == nullptr && ready == nullptr) {
    add_prose(page.backdrop, style, wait_for_host(view, "start"), y);
    return;
  }
  Widget& button =
      start != nullptr
          ? add_button(page, style, "START", y, ask(*start), who_is_ready(view))
          : add_button(page, style, ready->option == switch_option::on ? "I’M READY" : "NOT YET", y,
                       ask(*ready), wait_for_host(view, "start"));
  if (start == nullptr) button.id = "READY";
  button.lit = true;
  page.first = button.id;
}

// Lists the mode's keys, or else says what it is about.
void add_about(scene::Overlay& overlay, const Style& style, const Context& context,
               std::size_t seats, Rect area) {
  constexpr float pitch = 30;
  const auto keys = ui_of(context).keys;
  if (seats == 1 || keys == nullptr || !context.frame_state->view.self) {
    add_paragraph(overlay,
                  {std::string(seats == 1 ? "The others can only watch." : mode_of(context).about),
                   area.at + glm::vec2(0, pitch / 2), 14 * style.menu_scale, style.colours.copper},
                  area.size.x, 4);
    return;
  }
  const float size = 12 * style.menu_scale;
  glm::vec2 at = area.at + glm::vec2(0, pitch / 4);
  for (const auto& [key, deed] : keys(style)) {
    overlay.labels.push_back({key, at, size, style.colours.amber});
    overlay.labels.push_back(
        {std::string(deed), at + glm::vec2(size, size), size, style.colours.copper});
    at.y += pitch;
  }
}

}  // namespace

Page lobby_page(const Style& style, const Context& context) {
  const View& view = context.frame_state->view;
  // Enter may still be held from joining, so the first selection must be harmless.
  Page page{.first = "OPTIONS", .help_y = lobby_help_y};
  add_veil(page.backdrop, style, style.high_contrast ? 0.9F : 0.8F);
  add_heading(page.backdrop, style, "CLOCKING IN", 36, 24, style.colours.heading);
  std::vector<Link> others{
      {"OPTIONS", order(Command::open_options)},
      {"LEAVE", order(Command::leave),
       context.hosting ? "This machine runs the shift: it ends when you leave." : ""}};
  if (!context.join_address.empty()) {
    page.backdrop.labels.push_back(squeezed(centred(style, "Others join at " + context.join_address,
                                                    61, 13 * style.menu_scale, style.colours.green),
                                            style.inner_width()));
    others.insert(others.begin(), {"COPY ADDRESS", order(Command::copy_address)});
  }
  const auto count_seats = ui_of(context).count_seats;
  const std::size_t seats = count_seats != nullptr ? count_seats(view) : client::player_seats;
  add_rack(page, style, context, seats, 76);
  page.backdrop.plates.push_back({{style.centre() - 298, 198}, {596, 128}, black(0.55F)});
  add_host_rows(page, style, context, {{style.centre() - 298, 202}, {308, 30}});
  add_about(page.backdrop, style, context, seats, {{style.centre() + 34, 203}, {264, 120}});
  add_main_button(page, style, view, 353);
  add_links(page, style, others, 394);
  return page;
}

Page players_page(const Style& style, const Context& context) {
  const View& view = context.frame_state->view;
  Page page{.first = "BACK", .help_y = 390, .on_back = order(Command::close_players)};
  add_veil(page.backdrop, style, style.high_contrast ? 0.85F : 0.6F);
  add_heading(page.backdrop, style, "PLAYERS", 84, 34, style.colours.heading);
  add_rack(page, style, context, seats_of(view).size(), 136);
  add_voice_row(page, style, view, Rect::around({style.centre(), 284}, {308, 30}));
  add_button(page, style, "BACK", 338, page.on_back).lit = true;
  return page;
}

}  // namespace nightshift::ui
