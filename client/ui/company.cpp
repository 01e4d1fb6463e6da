#include "client/ui/company.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/model/mode_signs.hpp"
#include "client/ui/maze/maze_keys.hpp"
#include "client/ui/modes.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/wire/framing.hpp"

namespace nightshift::ui {
namespace {

constexpr double farewell_seconds = 6;

bool is_own(const Entity& player, const View& view) {
  return view.self && view.self->entity == player_in(player);
}

std::string_view fate_of(const Entity& player) {
  if (player.state == entity_state::escaped) return "ESCAPED";
  if (player.state != entity_state::alive) return "CAUGHT";
  return player.away ? "AWAY" : "";
}

std::string standing_of(const Entity& player, const View& view) {
  std::string standing;
  for (const auto& [holds, word] :
       {std::pair{is_own(player, view), "YOU"}, {player.host, "HOST"}, {player.away, "AWAY"}}) {
    if (holds) standing += (standing.empty() ? "" : " · ") + std::string(word);
  }
  return standing;
}

// A time card for each seat, taken or not.
void add_seats(Overlay& overlay, const Style& style, const View& view, std::size_t seats) {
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
                              Align::right});
  }
}

std::size_t count_seats(const Situation& situation) {
  const View& view = situation.moment->view;
  if (is_in_maze(view)) return reading_of(view, gauge_kind::rounds_to_win) > 1 ? 2 : 1;
  return is_campaign(situation.mode) ? 1 : player_seats;
}

void add_join_address(Overlay& overlay, const Style& style, std::string_view address) {
  overlay.labels.push_back(centred(style, "Others join at", 268, 13, style.colours.copper));
  add_paragraph(overlay, centred(style, address, 289, 14, style.colours.green), style.inner_width(),
                2);
}

}  // namespace

std::vector<const Entity*> players_of(const View& view) {
  std::vector<const Entity*> players;
  for (const Entity& entity : view.entities) {
    if (entity.kind == entity_kind::player && players.size() < player_seats)
      players.push_back(&entity);
  }
  return players;
}

std::vector<const Entity*> seats_of(const View& view) {
  if (!is_in_maze(view)) return players_of(view);
  std::vector<const Entity*> seats;
  for (const Entity& entity : view.entities) {
    if (entity.kind == entity_kind::contestant && seats.size() < player_seats)
      seats.push_back(&entity);
  }
  return seats;
}

EntityId player_in(const Entity& seat) {
  return seat.kind == entity_kind::contestant ? EntityId(seat.look) : seat.id;
}

std::string name_of(const Entity& player, const View& view) {
  if (!player.name.empty()) return plain_text(player.name, max_player_name_bytes);
  const std::vector<const Entity*> seats = seats_of(view);
  const auto seat = std::ranges::find_if(
      seats, [&](const Entity* other) { return player_in(*other) == player_in(player); });
  return fmt::format("PLAYER {}", seat - seats.begin() + 1);
}

void add_wait_for_host(Overlay& overlay, const Style& style, const View& view,
                       std::string_view verb, float y) {
  const auto host = std::ranges::find(view.entities, true, &Entity::host);
  const std::string name = host == view.entities.end() ? "the host" : name_of(*host, view);
  const std::string_view role = view.self ? "" : "You are watching. ";
  add_prose(overlay, style, fmt::format("{}Waiting for {} to {}...", role, name, verb), y);
}

Page lobby_page(const Style& style, const Situation& situation) {
  const View& view = situation.moment->view;
  Page page;
  add_veil(page.backdrop, style, style.high_contrast ? 0.9F : 0.7F);
  add_heading(page.backdrop, style, "CLOCKING IN", 50, 30, style.colours.heading);
  Label mode = centred(style, shortened(capitals(situation.mode), 24), 86, 15, style.colours.red);
  mode.spacing = 5;
  page.backdrop.labels.push_back(mode);
  const std::size_t seats = count_seats(situation);
  add_seats(page.backdrop, style, view, seats);
  if (seats == 1) add_prose(page.backdrop, style, "The others can only watch.", 180);
  if (seats > 1 && is_in_maze(view) && view.self) add_maze_keys(page.backdrop, style, 192);

  if (find_kind(view.interactions, interaction_kind::start) != nullptr) {
    add_outlined(page, style, Command::start, "START", 360);
  } else {
    add_wait_for_host(page.backdrop, style, view, "start", 360);
  }
  // Not LEAVE first: Enter may still be down from joining.
  std::vector<Button> others{{Command::open_options, "OPTIONS"}, {Command::leave, "LEAVE"}};
  if (!situation.join_address.empty()) {
    add_join_address(page.backdrop, style, situation.join_address);
    others.insert(others.begin(), {Command::copy_address, "COPY ADDRESS"});
  }
  add_discreet(page, style, others, 414);
  if (situation.hosting) {
    page.backdrop.labels.push_back(centred(
        style, "This machine runs the shift: it ends when you leave.", 452, 13, style.colours.dim));
  }
  return page;
}

void add_fates(Overlay& overlay, const Style& style, const View& view, float y) {
  const std::vector<const Entity*> players = players_of(view);
  if (players.size() < 2) return;
  const float size = 14 * style.menu_scale;
  for (const Entity* player : players) {
    const std::string_view fate = fate_of(*player).empty() ? "LEFT INSIDE" : fate_of(*player);
    const bool out = player->state == entity_state::escaped;
    add_plated(overlay,
               centred(style, fmt::format("{} — {}", name_of(*player, view), fate), y, size,
                       out ? style.colours.green : style.colours.pale),
               0.85F);
    y += size * line_spacing;
  }
}

void add_name_tags(Overlay& overlay, const Style& style, const View& view,
                   const std::vector<NameTag>& tags) {
  for (const NameTag& tag : tags) {
    const Entity* player = find_entity(view, tag.player);
    if (player == nullptr) continue;
    Label label{.text = name_of(*player, view) + (player->away ? " (AWAY)" : ""),
                .at = style.canvas / 2.0F + tag.at * style.canvas.x,
                .size = 13 * style.hud_scale,
                .colour = faded(style.colours.pale, tag.strength),
                .align = Align::centre};
    label.at.y -= label.size / 2;
    if (Rect{{0, 0}, style.canvas}.contains(label.at)) add_plated(overlay, label, 0.5F);
  }
}

void Roster::observe(const Moment& moment) {
  if (moment.cut) seen_.clear();
  lines_.clear();
  const View& view = moment.view;
  for (const Entity* player : players_of(view)) {
    if (is_own(*player, view)) continue;
    std::erase_if(seen_, [&](const Seen& seen) { return seen.id == player->id; });
    seen_.push_back({player->id, name_of(*player, view), moment.seconds});
    const std::string_view fate = fate_of(*player);
    if (!fate.empty()) lines_.push_back(fmt::format("{}: {}", seen_.back().name, fate));
  }
  std::erase_if(seen_,
                [&](const Seen& seen) { return moment.seconds - seen.seconds > farewell_seconds; });
  for (const Seen& seen : seen_) {
    if (find_entity(view, seen.id) == nullptr && lines_.size() < player_seats) {
      lines_.push_back(seen.name + ": GONE");
    }
  }
}

}  // namespace nightshift::ui
