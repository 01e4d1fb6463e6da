#include "tools/lab/modes/funhouse/spectate/readout.hpp"

#include <fmt/core.h>

#include "shared/text/plain_text.hpp"
#include "tools/lab/spectate/footage.hpp"

namespace nightshift::lab::spectate {
namespace {

constexpr std::size_t max_contestants = 2;

std::size_t rings_in(const View& view) {
  constexpr auto most = static_cast<std::int32_t>(hex_grid::max_rings);
  return static_cast<std::size_t>(std::clamp(reading_of(view, gauge_kind::rings, most), 0, most));
}

std::string seat_name(EntityId player) {
  return fmt::format("Player {}", static_cast<std::uint32_t>(player));
}

bool is_player(EntityId id) { return id == EntityId(1) || is_second_player(id); }

std::string name_in(const View& view, EntityId id) {
  if (!is_player(id)) return "Grinny";
  const Entity* contestant = find_owned(view, entity_kind::contestant, id);
  return contestant == nullptr || contestant->name.empty() ? seat_name(id)
                                                           : plain_text(contestant->name);
}

std::vector<const Entity*> contestants_in(const View& view) {
  std::vector<const Entity*> found;
  for (const Entity& entity : view.entities) {
    if (entity.kind == entity_kind::contestant && found.size() < max_contestants)
      found.push_back(&entity);
  }
  std::ranges::sort(found, {}, &Entity::look);
  return found;
}

// As in "Ann wins with a photograph".
Caption verdict_on(EntityId winner, const std::string& name, std::string_view cause) {
  struct Wording {
    std::string_view cause;
    std::string_view won;
    std::string_view drawn;
  };
  constexpr auto wordings = std::to_array<Wording>({
      {verdict_cause::photographed, " with a photograph", "both were photographed"},
      {verdict_cause::caught, ": the other was caught", "both were caught"},
      {verdict_cause::shut_in, ": a ring shut the loser in", "both were shut in"},
      {verdict_cause::closing_time, " at closing time", "it is closing time"},
      {verdict_cause::walked_out, ": the other walked out", "both walked out"},
  });
  const auto* wording = std::ranges::find(wordings, cause, &Wording::cause);
  const bool known = wording != wordings.end();
  if (winner == EntityId::none)
    return {"A draw: " + (known ? std::string(wording->drawn) : as_words(cause))};
  if (!is_player(winner) && cause == verdict_cause::caught)
    return {name + " wins with a catch", Tone::danger};
  return {name + " wins" + (known ? std::string(wording->won) : ": " + as_words(cause)),
          is_player(winner) ? Tone::good : Tone::danger};
}

Caption verdict_in(const View& view) {
  const Panel* panel = find_kind(view.panels, panel_kind::verdict);
  if (panel == nullptr || panel->lines.empty()) return {};
  return verdict_on(panel->subject, name_in(view, panel->subject), panel->lines.front().kind);
}

// The phase describes only the first seat, so a duel's result is read from the scores.
Caption result_of(const View& view) {
  const std::vector<const Entity*> seats = contestants_in(view);
  if (seats.size() < max_contestants) return caption_of(view.phase);
  if (seats[0]->score == seats[1]->score && view.phase == Phase::lost) return {"drawn"};
  const auto winner = EntityId(seats[view.phase == Phase::won ? 0 : 1]->look);
  return {"won by " + name_in(view, winner), Tone::good};
}

std::string standing_of(const View& view) {
  if (view.stage == stage_kind::waiting) return "waiting for a second player";
  const std::vector<const Entity*> seats = contestants_in(view);
  if (seats.empty()) return "";
  const std::string first = name_in(view, EntityId(seats[0]->look));
  if (const Gauge* lost = find_kind(view.gauges, gauge_kind::grinny_score))
    return fmt::format("{} against Grinny, {}-{}", first, seats[0]->score, lost->value);
  if (seats.size() == 1) return first + " against Grinny";
  return fmt::format("{} against {}, {}-{}", first, name_in(view, EntityId(seats[1]->look)),
                     seats[0]->score, seats[1]->score);
}

Fact round_of(const View& view) {
  if (view.stage == stage_kind::waiting) return {"Round", {"not begun", Tone::quiet}};
  const int to_win = reading_of(view, gauge_kind::rounds_to_win);
  std::string text = std::to_string(reading_of(view, gauge_kind::round));
  text += to_win > 1 ? fmt::format(", first to {}", to_win) : " of 1";
  if (const Gauge* next = find_kind(view.gauges, gauge_kind::next_round))
    text += fmt::format(", next in {} s", next->value);
  return {"Round", {text}};
}

Fact size_of(const View& view) {
  std::string text = fmt::format("{} cells", hex_grid::cells_within(rings_in(view)));
  if (open_rings_in(view) < rings_in(view))
    append(text, fmt::format("{} open", hex_grid::cells_within(open_rings_in(view))));
  return {"Maze", {text}};
}

Fact closing_of(const View& view) {
  std::string text;
  if (const Gauge* ring = find_kind(view.gauges, gauge_kind::ring_closes))
    text = fmt::format("ring {} in {} s", open_rings_in(view), ring->value);
  if (const Gauge* all = find_kind(view.gauges, gauge_kind::closing_time))
    append(text, fmt::format("the maze in {} s", all->value));
  return {"Closing",
          text.empty() ? Caption{"no warning", Tone::quiet} : Caption{text, Tone::danger}};
}

// The distance along the shortest route from the first player to the nearest other body.
Fact distance_of(const View& view) {
  const Entity* first = find_kind(view.entities, entity_kind::player);
  std::vector<std::size_t> reached;
  std::array<int, hex_grid::cell_count> doors{};
  if (first != nullptr) reached.push_back(hex_grid::cell_at(first->position));
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const std::size_t cell = reached[next];
    const int count = doors.at(cell);
    if (std::ranges::any_of(view.entities, [&](const Entity& other) {
          return &other != first && is_body(other) && hex_grid::cell_at(other.position) == cell;
        })) {
      if (count == 0) return {"Apart", {"in the same cell", Tone::danger}};
      return {"Apart", count == 1 ? Caption{"1 door", Tone::danger}
                                  : Caption{fmt::format("{} doors", count)}};
    }
    for (const hex_grid::Side& side : hex_grid::cells()[cell].sides) {
      if (!view.maze_doors[side.door] || std::ranges::count(reached, side.beyond) > 0) continue;
      doors.at(side.beyond) = count + 1;
      reached.push_back(side.beyond);
    }
  }
  return {"Apart", {"no way between", Tone::quiet}};
}

// The server's built-in duellist is not a member of the session, so the players' views may lack it.
Caption state_of(const Entity* player) {
  if (player == nullptr) return {"unseen", Tone::quiet};
  Caption caption{player->carrying ? "has a bulb" : "no bulb"};
  if (player->state == entity_state::caught || player->state == entity_state::lost)
    caption = {as_words(player->state), Tone::danger};
  if (player->away) append(caption.text, "away");
  return caption;
}

void add_player(const View& view, EntityId id, std::vector<Fact>& facts) {
  Caption caption = state_of(find_entity(view, id));
  const std::string label = seat_name(id);
  if (const std::string name = name_in(view, id); name != label)
    caption.text = fmt::format("{}: {}", name, caption.text);
  facts.push_back({label, caption});
  if (view.stage == stage_kind::verdict) {
    facts.push_back({"Lamp", {"off", Tone::quiet}, 0});
  } else if (const Entity* lamp = find_owned(view, entity_kind::lamp, id)) {
    const bool failing = lamp->state == entity_state::dying || lamp->state == entity_state::dead;
    facts.push_back({"Lamp",
                     {as_words(lamp->state), failing ? Tone::danger : Tone::plain},
                     std::clamp(lamp->progress, 0.0F, 1.0F)});
  }
}

}  // namespace

std::size_t open_rings_in(const View& view) {
  const auto most = static_cast<std::int32_t>(rings_in(view));
  return static_cast<std::size_t>(
      std::clamp(reading_of(view, gauge_kind::open_rings, most), 0, most));
}

std::size_t shown_rings_in(const View& view) {
  return std::min(rings_in(view), open_rings_in(view) + 1);
}

Caption verdict_caption(const Event& verdict) {
  return verdict_on(verdict.entity,
                    is_player(verdict.entity) ? seat_name(verdict.entity) : "Grinny",
                    verdict.facts.topic);
}

Readout read_out_maze(const Briefing& briefing, const View& view) {
  Readout readout{
      .objectives = standing_of(view), .verdict = verdict_in(view), .subject = "The maze"};
  if (has_ended(view.phase)) {
    readout.status = result_of(view);
  } else if (!view.screen.empty() && view.screen != screen_kind::verdict) {
    readout.status.text = "game " + as_words(view.screen);
  }
  readout.game = {round_of(view), size_of(view), closing_of(view)};
  if (sees_all(view) && view.stage != stage_kind::waiting &&
      std::ranges::count_if(view.entities, is_body) > 1)
    readout.game.push_back(distance_of(view));

  const Entity* grinny = find_kind(view.entities, entity_kind::grinny);
  if (grinny != nullptr) {
    Caption doing{as_words(grinny->state), view.hunted ? Tone::danger : Tone::plain};
    if (!grinny->pose.empty()) append(doing.text, as_words(grinny->pose));
    readout.grinny.push_back({"Grinny", doing});
  } else {
    readout.grinny.push_back({"Grinny", {sees_all(view) ? "away" : "unseen", Tone::quiet}});
  }
  if (view.mind && view.hunted) add_thought(briefing, view, readout);
  for (const Entity* seat : contestants_in(view))
    add_player(view, EntityId(seat->look), readout.players);
  return readout;
}

}  // namespace nightshift::lab::spectate
