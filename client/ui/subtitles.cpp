#include "client/ui/subtitles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "shared/world/hiding_kinds.hpp"
#include "shared/world/rewind_kinds.hpp"
#include "shared/world/shifts.hpp"

namespace nightshift::ui {
namespace {

constexpr double subtitle_seconds = 4;
constexpr double seconds_per_letter = 0.07;  // reading time for an event's text
constexpr std::size_t max_wrapped_lines = 4;
constexpr double growl_seconds = 2;
constexpr double hint_seconds = 9;
constexpr double fade_seconds = 0.5;
constexpr std::size_t max_subtitles = 2;

double age(Ticks tick, const client::FrameState& frame_state) {
  return frame_state.seconds - to_seconds(tick);
}

std::string growl_words(const Event& growl, const Entity& player) {
  const float turn = wrap_angle(bearing(player.position, growl.position) - player.yaw);
  if (std::abs(turn) < from_degrees(35)) return "...it’s close...";
  if (std::abs(turn) > from_degrees(125)) return "▼ ...it’s behind you... ▼";
  return turn > 0 ? "◀ ...it’s beside you..." : "...it’s beside you... ▶";
}

std::optional<Subtitle> news_of(const Event& event, const View& view, const Entity* player,
                                const Palette& colours) {
  const Objective* tapes = find_kind(view.objectives, objective_kind::tapes);
  const auto counted = [&](std::string_view deed) {
    return Subtitle{fmt::format("TAPE {} / {} {}", event.count, tapes->total, deed), colours.amber};
  };
  const std::string& kind = event.kind;
  if (kind == event_kind::tape_collected && tapes != nullptr) return counted("COLLECTED");
  if (kind == event_kind::tape_rewound && tapes != nullptr) return counted("REWOUND");
  if (kind == event_kind::tape_taken &&
      find_kind(view.objectives, objective_kind::carry_tape) != nullptr) {
    const bool finder = player != nullptr && event.entity == player->id;
    return {{finder ? "TAPE FOUND — NOW REWIND IT" : "TAPE FOUND", colours.amber}};
  }
  if (kind == event_kind::exit_opened) {
    return {{"ALL TAPES FOUND — ESCAPE THROUGH THE DOOR", colours.amber}};
  }
  if (kind == event_kind::grinny_woke && shift_of(view) > 1)
    return {{"...it’s only slow while you watch...", colours.red}};
  if (kind == event_kind::grinny_woke) return {{"...it’s moving...", colours.red}};
  if (kind == event_kind::vent_entered) return {{"...it’s in the vents...", colours.red, true}};
  if (kind == event_kind::vent_rattle) return {{"...it’s coming back...", colours.red, true}};
  if (player == nullptr) return std::nullopt;
  if (is_growl_at(event, *player)) return {{growl_words(event, *player), colours.red, true}};
  if (kind == event_kind::battery_low && event.entity == player->id && player->beam) {
    return {{"BATTERY LOW — IT RECHARGES WHILE OFF", colours.amber}};
  }
  return std::nullopt;
}

// Adds at most one subtitle for each kind of event: a growl first, and then the rest from newest to
// oldest.
void add_news(std::vector<Subtitle>& lines, const client::FrameState& frame_state,
              const Entity* player, const Style& style, News mode_news) {
  const Palette& colours = style.colours;
  std::vector<std::string_view> told;
  for (auto event = frame_state.recent.rbegin(); event != frame_state.recent.rend(); ++event) {
    const bool warning = event->kind == event_kind::growl;
    const double reading = seconds_per_letter * static_cast<double>(event->text.size());
    const double lasts = warning ? growl_seconds : std::max(subtitle_seconds, reading);
    const double left = lasts - age(event->tick, frame_state);
    if (left <= 0 || std::ranges::count(told, event->kind) > 0) continue;
    // A spectator is sent every player's events.
    if (!event->is_for(player != nullptr ? player->id : EntityId::none)) continue;
    auto news =
        mode_news != nullptr ? mode_news(*event, frame_state.view, player, colours) : std::nullopt;
    if (!news) news = news_of(*event, frame_state.view, player, colours);
    if (news && (style.captions || !news->locates_grinny)) {
      const auto opacity = static_cast<float>(std::min(left / fade_seconds, 1.0));
      lines.insert(warning ? lines.begin() : lines.end(),
                   {news->text, faded(news->colour, opacity)});
      told.emplace_back(event->kind);
    }
  }
}

// Each step of an errand is explained as it comes, until the first tape is done.
std::string_view hint(const client::FrameState& frame_state, const Entity* player) {
  const View& view = frame_state.view;
  const Objective* tapes = find_kind(view.objectives, objective_kind::tapes);
  if (tapes == nullptr || tapes->done > 0 ||
      find_kind(view.entities, entity_kind::tape_player) == nullptr) {
    return "";
  }
  const auto machine = [&](std::string_view state) {
    const auto found = std::ranges::find(view.entities, state, &Entity::state);
    return found == view.entities.end() ? nullptr : &*found;
  };
  if (const Event* woke = find_kind(frame_state.recent, event_kind::grinny_woke);
      woke != nullptr && age(woke->tick, frame_state) < hint_seconds) {
    return "It creeps in your light. Unseen, it runs.";
  }
  if (const Entity* running = machine(entity_state::rewinding);
      running != nullptr && age(running->since, frame_state) < hint_seconds && player != nullptr &&
      is_at(*running, *player)) {
    return "It can hear this. Watch the glass.";
  }
  if (const Entity* calling = machine(entity_state::calling);
      calling != nullptr && age(calling->since, frame_state) < hint_seconds) {
    const Objective* search = find_kind(view.objectives, objective_kind::find_tape);
    return search != nullptr && !search->room.empty() ? "Follow the arrow, then search the room."
                                                      : "The glowing tape player points the way.";
  }
  return "";
}

}  // namespace

bool is_growl_at(const Event& event, const Entity& player) {
  return event.kind == event_kind::growl &&
         (event.count == 0 || (event.count & hearers::player(player.id)) != 0);
}

std::vector<Subtitle> subtitles(const client::FrameState& frame_state, const Entity* player,
                                const Style& style, News mode_news) {
  // Show no subtitles while Grinny's face fills the picture.
  if (player != nullptr && player->state == entity_state::caught) return {};
  std::vector<Subtitle> lines;
  if (player != nullptr && player->light && player->battery == 0.0F) {
    lines.push_back(
        {fmt::format("BATTERY DEAD — [ {} ] OFF TO RECHARGE", style.key(Action::flashlight)),
         style.colours.amber});
  }
  add_news(lines, frame_state, player, style, mode_news);
  if (const std::string_view advice = hint(frame_state, player);
      !advice.empty() && (player == nullptr || !is_hidden(*player))) {
    lines.push_back({std::string(advice), style.colours.pale});
  }
  lines.resize(std::min(lines.size(), max_subtitles));
  return lines;
}

Rect add_subtitles(scene::Overlay& overlay, const std::vector<Subtitle>& lines,
                   const std::vector<std::string>& captions, Rect room, const Style& style) {
  // A line shrinks this far to stay whole, and then it wraps.
  const float least = (room.size.x < style.centre() ? 12.0F : 14.0F) * style.menu_scale;
  const auto columns = static_cast<std::size_t>(room.size.x / (least * scene::glyph_advance));
  float foot = room.end().y;
  const auto stack = [&](const std::string& text, float size, glm::vec4 colour) {
    std::vector<std::string> parts = wrap(text, columns);
    parts.resize(std::min(parts.size(), max_wrapped_lines));
    if (parts.size() > 1) size = least;
    const float top = foot - static_cast<float>(parts.size()) * size * line_spacing;
    if (top < room.at.y - size / 4) return;
    scene::Label label{
        "", {room.middle().x, top + size * line_spacing / 2}, size, colour, scene::Align::centre};
    for (std::string& part : parts) {
      label.text = std::move(part);
      add_plated(overlay, fitted(label, room.size.x), style.plate_opacity());
      label.at.y += size * line_spacing;
    }
    foot = top;
  };
  for (const Subtitle& line : lines) stack(line.text, 19 * style.hud_scale, line.colour);
  for (const std::string& line : captions) stack(line, 15 * style.hud_scale, style.colours.pale);
  return {room.at, {room.size.x, foot - room.at.y}};
}

}  // namespace nightshift::ui
