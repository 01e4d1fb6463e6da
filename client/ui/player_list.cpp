#include "client/ui/player_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/figure/player_colour.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::ui {
namespace {

constexpr double farewell_seconds = 6;

}  // namespace

std::vector<const Entity*> players_of(const View& view) {
  std::vector<const Entity*> players;
  for (const Entity& entity : view.entities) {
    if (entity.kind == entity_kind::player && players.size() < client::player_seats)
      players.push_back(&entity);
  }
  return players;
}

bool keeps_scores(const View& view) {
  return find_kind(view.entities, entity_kind::contestant) != nullptr;
}

std::vector<const Entity*> seats_of(const View& view) {
  if (!keeps_scores(view)) return players_of(view);
  std::vector<const Entity*> seats;
  for (const Entity& entity : view.entities) {
    if (entity.kind == entity_kind::contestant && seats.size() < client::player_seats)
      seats.push_back(&entity);
  }
  return seats;
}

EntityId player_in(const Entity& seat) {
  return seat.kind == entity_kind::contestant ? EntityId(seat.look) : seat.id;
}

bool is_own(const Entity& player, const View& view) {
  return view.self && view.self->entity == player_in(player);
}

std::string name_of(const Entity& player, const View& view) {
  if (!player.name.empty()) return plain_text(player.name, net::max_player_name_bytes);
  const std::vector<const Entity*> seats = seats_of(view);
  const auto seat = std::ranges::find_if(
      seats, [&](const Entity* other) { return player_in(*other) == player_in(player); });
  return fmt::format("PLAYER {}", seat - seats.begin() + 1);
}

std::string_view fate_of(const Entity& player) {
  if (player.state == entity_state::escaped) return "ESCAPED";
  if (player.state == entity_state::caught) return "CAUGHT";
  if (player.state != entity_state::alive) return "LOST";  // to Grinny, or by a fall
  return player.away ? "AWAY" : "";
}

std::string wait_for_host(const View& view, std::string_view verb) {
  const auto host = std::ranges::find(view.entities, true, &Entity::host);
  const std::string name = host == view.entities.end() ? "the host" : name_of(*host, view);
  const std::string_view role = view.self ? "" : "You are watching. ";
  return fmt::format("{}Waiting for {} to {}...", role, name, verb);
}

void add_fates(scene::Overlay& overlay, const Style& style, const View& view, float y) {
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

void add_name_tags(scene::Overlay& overlay, const Style& style, const View& view,
                   const std::vector<scene::NameTag>& tags) {
  for (const scene::NameTag& tag : tags) {
    const Entity* player = find_entity(view, tag.player);
    if (player == nullptr) continue;
    scene::Label label{.text = name_of(*player, view) + (player->away ? " (AWAY)" : ""),
                       .at = style.canvas / 2.0F + tag.at * style.canvas.x,
                       .size = 13 * style.hud_scale,
                       .colour = faded(figure::player_colour(tag.player), tag.strength),
                       .align = scene::Align::centre};
    label.at.y -= label.size / 2;
    if (Rect{{0, 0}, style.canvas}.contains(label.at)) add_plated(overlay, label, 0.5F);
  }
}

void Roster::observe(const client::FrameState& frame_state) {
  if (frame_state.cut) seen_.clear();
  lines_.clear();
  const View& view = frame_state.view;
  for (const Entity* player : players_of(view)) {
    if (is_own(*player, view)) continue;
    std::erase_if(seen_, [&](const Seen& seen) { return seen.id == player->id; });
    seen_.push_back({player->id, name_of(*player, view), frame_state.seconds});
    const std::string_view fate = fate_of(*player);
    if (!fate.empty())
      lines_.push_back({fmt::format("{}: {}", seen_.back().name, fate), player->id});
  }
  std::erase_if(seen_, [&](const Seen& seen) {
    return frame_state.seconds - seen.seconds > farewell_seconds;
  });
  for (const Seen& seen : seen_) {
    if (find_entity(view, seen.id) == nullptr && lines_.size() < client::player_seats) {
      lines_.push_back({seen.name + ": GONE", seen.id});
    }
  }
}

}  // namespace nightshift::ui
