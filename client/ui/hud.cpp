#include "client/ui/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace nightshift::ui {
namespace {

constexpr double subtitle_seconds = 4;
constexpr double subtitle_fade_seconds = 0.5;
constexpr std::size_t max_subtitles = 2;
constexpr double dot_lit_share = 0.6;  // of each second

struct Subtitle {
  std::string_view kind;
  std::string text;
  glm::vec4 colour;
};

// Newest first, and one of a kind.
std::vector<Subtitle> subtitles(const Moment& moment, const Palette& colours) {
  const Objective* tapes = find_kind(moment.view.objectives, objective_kind::tapes);
  std::vector<Subtitle> found;
  for (auto event = moment.recent.rbegin(); event != moment.recent.rend(); ++event) {
    const double left = subtitle_seconds - (moment.seconds - to_seconds(event->tick));
    if (left <= 0 || found.size() == max_subtitles) break;
    if (find_kind(found, event->kind) != nullptr) continue;
    const auto add = [&](std::string text, glm::vec4 colour) {
      const auto opacity = static_cast<float>(std::min(left / subtitle_fade_seconds, 1.0));
      found.push_back({event->kind, std::move(text), faded(colour, opacity)});
    };
    if (event->kind == event_kind::tape_collected && tapes != nullptr) {
      add(fmt::format("TAPE {} / {} COLLECTED", event->count, tapes->total), colours.amber);
    } else if (event->kind == event_kind::exit_opened) {
      add("ALL TAPES FOUND — ESCAPE THROUGH THE DOOR", colours.amber);
    } else if (event->kind == event_kind::grinny_woke) {
      add("...it’s moving...", colours.red);
    }
  }
  return found;
}

void add_counters(Overlay& overlay, const Moment& moment, const Style& style) {
  const float size = 18 * style.hud_scale;
  const Label rec{.text = "  REC " + timecode(moment.seconds),
                  .at = {margin + 4, margin + size / 2},
                  .size = size,
                  .colour = style.colours.red,
                  .spacing = 1,
                  .glow = 0.6F};
  add_legible(overlay, style, rec);
  if (std::fmod(moment.seconds, 1.0) < dot_lit_share) overlay.labels.emplace_back(rec).text = "●";

  if (const Objective* tapes = find_kind(moment.view.objectives, objective_kind::tapes)) {
    add_legible(overlay, style,
                {.text = fmt::format("TAPES: {} / {}", tapes->done, tapes->total),
                 .at = rec.at + glm::vec2(0, size * line_spacing),
                 .size = 16 * style.hud_scale,
                 .colour = style.colours.amber,
                 .spacing = 1,
                 .glow = 0.4F});
  }
}

std::string_view tape_status(const View& view, const Entity* player) {
  if (player != nullptr && player->state == entity_state::caught) return "SIGNAL LOST";
  return view.hunted ? "TRACKING" : "SP  HI-FI";
}

}  // namespace

Overlay draw_hud(const Moment& moment, EntityId subject, const std::vector<std::string>& captions,
                 const Style& style, float covered) {
  Overlay overlay;
  add_counters(overlay, moment, style);

  const Entity* player = find_entity(moment.view, subject);
  const float size = 15 * style.hud_scale;
  const float bottom = style.canvas.y - covered - margin - size / 2;
  const Label status{.text = std::string(tape_status(moment.view, player)),
                     .at = {style.canvas.x - margin - 4, bottom},
                     .size = size,
                     .colour = style.colours.faint_red,
                     .align = Align::right,
                     .glow = 0.3F};
  add_legible(overlay, style, status);

  const auto centred = [&](const std::string& text, float y, float em, glm::vec4 colour) {
    return fitted({text, {style.centre(), y}, em, colour, Align::centre, 0, 0.4F},
                  style.inner_width());
  };
  if (player != nullptr) {
    const std::string prompt =
        fmt::format("[ {} ] LIGHT {}", style.key(Action::flashlight), player->light ? "ON" : "OFF");
    const float room = 2 * (bounds(status).at.x - size - style.centre());
    add_legible(overlay, style, fitted(centred(prompt, bottom, size, style.colours.amber), room));
  }

  const float plate_opacity = style.high_contrast ? 0.9F : 0.65F;
  // The last seconds belong to the face.
  const bool dying = player != nullptr && player->state == entity_state::caught;
  float y = bottom - size * 3;
  const float subtitle_size = 19 * style.hud_scale;
  for (const Subtitle& line : dying ? std::vector<Subtitle>() : subtitles(moment, style.colours)) {
    add_plated(overlay, centred(line.text, y, subtitle_size, line.colour), plate_opacity);
    y -= subtitle_size * line_spacing;
  }
  constexpr glm::vec4 caption_colour{0.92F, 0.88F, 0.80F, 1};
  for (const std::string& line : captions) {
    add_plated(overlay, centred(line, y, size, caption_colour), plate_opacity);
    y -= size * line_spacing;
  }
  return overlay;
}

}  // namespace nightshift::ui
