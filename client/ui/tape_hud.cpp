#include "client/ui/tape_hud.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/figure/player_colour.hpp"
#include "client/ui/gauges.hpp"
#include "client/ui/player_list.hpp"
#include "client/ui/subtitles.hpp"
#include "shared/world/shifts.hpp"

namespace nightshift::ui {
namespace {

constexpr float news_height = 28;  // for the two lines of news in the spectator controls

std::string_view next_step(const View& view, const Entity* player) {
  const auto is_due = [&](std::string_view kind) {
    return find_kind(view.objectives, kind) != nullptr;
  };
  if (is_due(objective_kind::find_tape)) return "▶ FOLLOW THE HUM TO A TAPE";
  if (is_due(objective_kind::rewind_tape)) return "▶ REWIND THE TAPE";
  if (!is_due(objective_kind::carry_tape)) return "";
  return player == nullptr || player->carrying ? "▶ TAKE IT TO A TAPE PLAYER"
                                               : "▶ COVER WHOEVER HAS IT";
}

void add_counters(scene::Overlay& overlay, const client::FrameState& frame_state,
                  const Entity* player, const Style& style) {
  const float second =
      add_rec(overlay, frame_state, timecode(frame_state.seconds), style.hud_scale, style);
  scene::Label line{.at = {hud_inset, second},
                    .size = 16 * style.hud_scale,
                    .colour = style.colours.amber,
                    .spacing = 1,
                    .glow = 0.4F};
  if (const Objective* tapes = find_kind(frame_state.view.objectives, objective_kind::tapes)) {
    line.text = fmt::format("TAPES: {} / {}", tapes->done, tapes->total);
    add_legible(overlay, style, line);
  }
  line.at.y += line.size * line_spacing;
  const std::uint32_t shift = shift_of(frame_state.view);
  line.text =
      shift > 1 ? fmt::format("SHIFT {}", shift) : std::string(next_step(frame_state.view, player));
  line.size = 14 * style.hud_scale;
  line.spacing = 0;
  if (!line.text.empty()) add_legible(overlay, style, line);
  // The spectator controls occupy the top right corner.
  const float battery_y = frame_state.view.self ? top_line(style.hud_scale) : line.at.y;
  if (player != nullptr) add_battery(overlay, *player, battery_y, style);
}

// Returns the y below it.
float add_roster(scene::Overlay& overlay, const std::vector<RosterLine>& roster, float top,
                 const Style& style) {
  const float size = 13 * style.menu_scale;
  for (const RosterLine& line : roster) {
    add_legible(overlay, style,
                {line.text, {hud_inset, top + size / 2}, size, figure::player_colour(line.player)});
    top += size * line_spacing;
  }
  return top;
}

// Adds the rewind prompt or progress bar at `y`, if a tape is rewinding or the viewer could start
// one. Returns the y below it.
float add_rewinder(scene::Overlay& overlay, const View& view, const Entity& player, float y,
                   const Style& style) {
  const auto running = std::ranges::find(view.entities, entity_state::rewinding, &Entity::state);
  const bool runs = running != view.entities.end();
  const Entity* usable = view.self ? find_entity(view, view.self->usable) : nullptr;
  const Entity* machine = runs ? &*running : usable;
  if (machine == nullptr || machine->kind != entity_kind::tape_player) return y;
  // The monitor shows the progress, and nothing may cover its glass.
  if (runs && is_at(*machine, player)) return y;

  const float size = 20 * style.hud_scale;
  const scene::Label words{
      .text = runs ? fmt::format("◀◀ REWINDING {:2}%", static_cast<int>(100 * machine->progress))
                   : fmt::format("HOLD [ {} ] TO REWIND", style.key(Action::use)),
      .at = {style.centre(), y + size / 2},
      .size = size,
      .colour = runs ? style.colours.green : style.colours.amber,
      .align = scene::Align::centre,
      .spacing = 1};
  add_plated(overlay, fitted(words, style.inner_width()), style.plate_opacity());
  const Rect bar = Rect::around({style.centre(), y + 1.8F * size}, glm::vec2(11.4F, 0.8F) * size);
  add_meter(overlay, bar, 20, machine->progress, words.colour);
  return bar.end().y + meter_edge;
}

std::string_view tape_status(const View& view, const Entity* player) {
  if (player != nullptr && player->state == entity_state::caught) return "SIGNAL LOST";
  return view.hunted ? "TRACKING" : "SP  HI-FI";
}

}  // namespace

Rect add_tape_hud(scene::Overlay& overlay, const client::FrameState& frame_state,
                  const Entity* player, const Style& style, float covered,
                  const std::vector<RosterLine>& roster, const std::string& keys) {
  add_counters(overlay, frame_state, player, style);
  float ceiling = add_roster(overlay, roster, style.news_y() + news_height, style);
  if (player != nullptr && player->state == entity_state::alive) {
    ceiling = add_rewinder(overlay, frame_state.view, *player, ceiling, style);
  }

  const float size = 15 * style.hud_scale;
  const float bottom = style.canvas.y - covered - margin - size / 2;
  const scene::Label status{.text = std::string(tape_status(frame_state.view, player)),
                            .at = {style.canvas.x - hud_inset, bottom},
                            .size = size,
                            .colour = style.colours.faint_red,
                            .align = scene::Align::right,
                            .glow = 0.3F};
  add_legible(overlay, style, status);

  const auto centred = [&](const std::string& text, float y, float em, glm::vec4 colour) {
    return fitted({text, {style.centre(), y}, em, colour, scene::Align::centre, 0, 0.4F},
                  style.inner_width());
  };
  if (player != nullptr) {
    // A player who is out of the game watches through another's eyes, and has no light to switch.
    const bool is_out = frame_state.view.self && frame_state.view.self->entity != player->id;
    const std::string prompt = is_out
                                   ? "WATCHING " + name_of(*player, frame_state.view)
                                   : fmt::format("[ {} ] LIGHT {}", style.key(Action::flashlight),
                                                 player->light ? "ON" : "OFF");
    const float room = 2 * (bounds(status).at.x - size - style.centre());
    add_legible(
        overlay, style,
        fitted(centred(keys.empty() ? prompt : keys, bottom, size, style.colours.amber), room));
  }
  return {{margin, ceiling}, {style.inner_width(), bottom - 2.4F * size - ceiling}};
}

}  // namespace nightshift::ui
