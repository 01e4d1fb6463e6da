#include "client/modes/night_watch/ui/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "client/modes/night_watch/ui/clock_face.hpp"
#include "client/modes/night_watch/ui/rows.hpp"
#include "client/modes/night_watch/ui/slot_keys.hpp"
#include "client/ui/gauges.hpp"
#include "shared/modes/night_watch/lockdown.hpp"

namespace nightshift::ui {
namespace {

constexpr std::size_t max_tasks = 3;
constexpr int failing = 25;  // sanity or standing at or below this shows in red
constexpr double saved_seconds = 4;
constexpr double page_seconds = 10;
constexpr float pager_width = 214;
constexpr float warnings_height = 100;  // kept clear for the prompt and the subtitles

// The parts that come and go.
struct Shown {
  bool tasks = false;
  bool sanity = false;
  bool standing = false;
  bool slots = false;
  bool light = false;
  bool map_key = false;
  bool prompt = true;
};

bool is_before_a_verdict(const View& view) {
  constexpr float at_the_desk = 3;
  const Entity* player = find_kind(view.entities, entity_kind::player);
  return player != nullptr && std::ranges::any_of(view.entities, [&](const Entity& one) {
           return is_being_judged(one) &&
                  glm::distance(one.position, player->position) < at_the_desk;
         });
}

// Failing sanity takes the place of the map's key. The slots' keys are also wanted when a
// player with full hands is told that something cannot be done.
Shown shown_in(const client::FrameState& frame_state, const Changes& changes) {
  const View& view = frame_state.view;
  const auto fresh = [&](HudPart part) { return changes.is_fresh(part, frame_state.seconds); };
  const bool shaken = reading_of(view, gauge_kind::sanity) <= failing;
  const Panel* slots = find_kind(view.panels, panel_kind::slots);
  const bool laden = slots != nullptr && find_kind(slots->lines, line_kind::empty) == nullptr;
  const bool refused =
      laden && view.self && !view.self->facts.topic.empty() && view.self->usable == EntityId::none;
  // Nothing is written over a visitor's last moments at the window.
  if (is_before_a_verdict(view)) return {.prompt = false};
  return {fresh(HudPart::tasks),    shaken || fresh(HudPart::sanity),
          fresh(HudPart::standing), refused || fresh(HudPart::slots),
          fresh(HudPart::light),    !shaken};
}

// The spectator controls occupy the top right corner.
float meters_top(const View& view, const Style& style) {
  return margin + (view.self ? 0 : 52 * style.hud_scale);
}

// This function and those below return the y below what they add.
float add_clock(scene::Overlay& overlay, const client::FrameState& frame_state,
                const Style& style) {
  const View& view = frame_state.view;
  const float y = add_rec(overlay, frame_state, time_of_day(view) + " AM", style.menu_scale, style);
  const scene::Label night{
      .text = fmt::format("NIGHT {}  {}", reading_of(view, gauge_kind::night), time_left(view)),
      .at = {hud_inset, y},
      .size = 16 * style.menu_scale,
      .colour = is_late(view) ? style.colours.red : style.colours.amber,
      .spacing = 1,
      .glow = 0.4F};
  add_legible(overlay, style, night);
  const auto just_saved = [&](const Event& event) {
    return event.kind == event_kind::saved &&
           frame_state.seconds - to_seconds(event.tick) < saved_seconds;
  };
  if (std::ranges::any_of(frame_state.recent, just_saved)) {
    const scene::Label saved{"SAVED",
                             {style.centre() + 20, top_line(style.menu_scale)},
                             13 * style.menu_scale,
                             style.colours.green,
                             scene::Align::centre,
                             2};
    add_legible(overlay, style, saved);
  }
  return y + night.size;
}

// An arrow before each task points along the way to it.
float add_tasks(scene::Overlay& overlay, const Guide& guide, bool all, float y,
                const Style& style) {
  const std::vector<Errand>& errands = guide.errands();
  const std::size_t most = style.hud_scale > 1.25F ? max_tasks - 1 : max_tasks;
  const std::size_t shown = all ? most : 1;
  const float width = style.inner_width() - pager_width * style.menu_scale - 20;
  for (std::size_t i = 0; i < std::min(errands.size(), shown); ++i) {
    const Errand& errand = errands[i];
    const Ink ink = screen_ink(style, i == 0 ? 14 : 12.5F);
    const glm::vec4 colour = i == 0 ? ink.plain : faded(ink.plain, 0.8F);
    const float indent = 22 * style.menu_scale;
    scene::Label arrow =
        ink.label(errand.turn ? "↑" : "·", {hud_inset + indent / 3, y + ink.leading() / 2},
                  ink.strong, scene::Align::centre);
    arrow.size *= 1.15F;
    arrow.turn = errand.turn.value_or(0);
    overlay.labels.push_back(arrow);
    const auto write = [&](std::string text, glm::vec4 shade, float size) {
      scene::Label line = ink.label(std::move(text), {hud_inset + indent, y + size * 0.65F}, shade);
      line.size = size;
      add_plated(overlay, line, style.high_contrast ? style.plate_opacity() : 0.4F);
      y += size * 1.3F;
    };
    const std::size_t columns = ink.columns(width - indent);
    write(shortened(errand.words, columns), colour, ink.size);
    if (const std::string place = whereabouts(errand, guide.plan()); !place.empty()) {
      write(shortened(place, columns), ink.strong, 11.5F * style.menu_scale);
    }
    y += 4;
  }
  if (!all || errands.size() <= shown) return y;
  const Ink ink = screen_ink(style, 11.5F);
  add_legible(overlay, style,
              ink.label(fmt::format("+{} MORE ON THE MAP", errands.size() - shown),
                        {hud_inset, y + ink.leading() / 2}, ink.faint));
  return y + ink.leading();
}

// Sanity is drawn as a camcorder draws its sound level.
void add_sanity(scene::Overlay& overlay, const View& view, float y, const Style& style) {
  const float scale = style.menu_scale;
  const float right = style.canvas.x - hud_inset;

  const Ink ink = screen_ink(style, 13);
  const int sanity = reading_of(view, gauge_kind::sanity);
  const glm::vec4 colour = sanity <= failing ? ink.bad : ink.strong;
  constexpr int bars = 10;
  const float pitch = 6.4F * scale;
  overlay.plates.push_back(
      {{right - bars * pitch - 3, y - 8 * scale}, {bars * pitch + 4, 16 * scale}, black(0.6F)});
  for (int bar = 0; bar < bars; ++bar) {
    const bool lit = bar * 100 / bars < sanity;
    const Rect mark = Rect::around({right - pitch * (static_cast<float>(bars - bar) - 0.4F), y},
                                   glm::vec2(4, lit ? 12 : 3) * scale);
    overlay.plates.push_back({mark.at, mark.size, faded(colour, lit ? 1 : 0.5F)});
  }
  add_legible(overlay, style,
              ink.label(fmt::format("SANITY {}", sanity), {right - bars * pitch - 12, y}, colour,
                        scene::Align::right));
}

float add_meters(scene::Overlay& overlay, const View& view, const Entity* player,
                 const Shown& shown, const Style& style) {
  Style corner = style;
  corner.hud_scale = style.menu_scale;
  const float scale = style.menu_scale;
  const float right = style.canvas.x - hud_inset;
  const Ink ink = screen_ink(style, 13);
  float y = meters_top(view, style) + 9 * scale;
  if (player != nullptr) add_battery(overlay, *player, y, corner);
  y += 26 * scale;
  if (shown.sanity) add_sanity(overlay, view, y, style);
  y += 20 * scale;
  if (!shown.standing) return y + 16 * scale;
  const int standing = reading_of(view, gauge_kind::standing);
  add_legible(
      overlay, style,
      ink.label(fmt::format("STANDING {}  ${}", standing, reading_of(view, gauge_kind::money)),
                {right, y}, standing <= failing ? ink.bad : ink.strong, scene::Align::right));
  return y + 16 * scale;
}

// The pager is shown for as long as its newest messages take to read.
float add_pager(scene::Overlay& overlay, const client::FrameState& frame_state, float y, float room,
                const Style& style) {
  const Panel* pager = find_kind(frame_state.view.panels, panel_kind::pager);
  if (pager == nullptr) return y;
  constexpr float rim = 4;
  const Ink ink = paper_ink(style, 12.5F);
  const float outer = pager_width * style.menu_scale;
  const float width = outer - 4 * rim;
  const auto max_rows = static_cast<std::size_t>(std::clamp(room / ink.leading(), 2.0F, 7.0F));
  Rows rows;
  double lasts = 0;
  for (const Line& line : std::views::reverse(pager->lines)) {
    // An older message also stays for the time that the newer ones take to read.
    lasts += std::max(page_seconds, 0.12 * static_cast<double>(line.text.size()));
    if (frame_state.seconds - static_cast<double>(line.value) / ticks_per_second > lasts) break;
    Rows message = text_rows(line.text, ink, ink.plain, width, ">");
    if (!rows.empty() && rows.size() + message.size() > max_rows) break;
    add_rows(rows, std::move(message));
  }
  if (rows.empty()) return y;
  rows.resize(std::min(rows.size(), max_rows));
  rows = on_surface(std::move(rows), {0.5F, 0.6F, 0.38F, 1}, width, rim);
  const float brand = 12;
  const Rect body{{style.canvas.x - margin - outer, y}, {outer, height_of(rows) + brand + 2 * rim}};
  overlay.plates.push_back({body.at, body.size, {0.06F, 0.06F, 0.07F, 1}});
  overlay.labels.push_back({"PAGER", body.at + glm::vec2(2 * rim, 8.5F), smallest_text,
                            faded(style.colours.pale, 0.6F), scene::Align::left, 2});
  glm::vec2 corner = body.at + glm::vec2(rim, rim + brand);
  for (const Row& row : rows) {
    place(overlay, row.marks, corner);
    corner.y += row.height;
  }
  return body.end().y;
}

// Adds the held items at the left, and the light and map keys at the right. Returns the y above
// them.
float add_pockets(scene::Overlay& overlay, const View& view, const Entity* player,
                  const Shown& shown, float bottom, const Style& style) {
  const Ink ink = screen_ink(style, 13);
  const float pitch = ink.size * line_spacing;
  const float right = style.canvas.x - hud_inset;
  const scene::Label light = ink.label(
      fmt::format("[{}] LIGHT {}", style.key(Action::flashlight), player->light ? "ON" : "OFF"),
      {right, bottom - pitch}, ink.strong, scene::Align::right);
  const scene::Label map = ink.label(fmt::format("[{}] MAP", style.key(Action::map)),
                                     {right, bottom}, ink.strong, scene::Align::right);
  if (shown.light) add_legible(overlay, style, light);
  if (shown.map_key) add_legible(overlay, style, map);
  if (const Panel* slots = find_kind(view.panels, panel_kind::slots);
      slots != nullptr && shown.slots) {
    const float room = std::min(bounds(light).at.x, bounds(map).at.x) - hud_inset - ink.size;
    for (std::size_t i = 0; i < std::min<std::size_t>(slots->lines.size(), 2); ++i) {
      const Line& slot = slots->lines[i];
      const scene::Label words =
          ink.label(slot_words(slot, i, view, style), {hud_inset, i == 0 ? bottom - pitch : bottom},
                    slot.kind == line_kind::empty ? style.colours.dim : ink.plain);
      add_legible(overlay, style, squeezed(words, room));
    }
  }
  return bottom - 2 * pitch;
}

float add_prompt(scene::Overlay& overlay, const Self& self, float y, const Style& style) {
  if (self.prompt.empty()) return y;
  const bool usable = self.usable != EntityId::none;
  const std::string key =
      usable ? fmt::format("{}[{}] ", self.hold ? "HOLD " : "", style.key(Action::use)) : "";
  const float size = 16 * style.hud_scale;
  const scene::Label words{.text = key + self.prompt,
                           .at = {style.centre(), y + size / 2},
                           .size = size,
                           .colour = usable ? style.colours.amber : style.colours.pale,
                           .align = scene::Align::centre};
  add_plated(overlay, squeezed(words, style.inner_width()), style.plate_opacity());
  y += 1.4F * size;
  if (!usable || !self.hold) return y;
  const Rect bar{{style.centre() - 90, y + 2}, {180, 14}};
  add_meter(overlay, bar, 18, self.effort, self.effort > 0 ? style.colours.green : words.colour);
  return bar.end().y + 4;
}

// The warning pulses once every two seconds, too slowly to count as a flash.
float add_rage_warning(scene::Overlay& overlay, const client::FrameState& frame_state, float y,
                       const Style& style) {
  const auto pulse = static_cast<float>(0.85 + 0.15 * std::sin(frame_state.seconds * pi));
  const float size = 22 * style.menu_scale;
  const scene::Label words{.text = "RUN TO THE OFFICE",
                           .at = {style.centre(), y + size},
                           .size = size,
                           .colour = faded(style.colours.red, pulse),
                           .align = scene::Align::centre,
                           .spacing = 4};
  add_plated(overlay, words, style.plate_opacity());
  return y + 1.8F * size;
}

}  // namespace

std::string slot_words(const Line& slot, std::size_t index, const View& view, const Style& style) {
  if (slot.kind == line_kind::empty) return "- EMPTY";
  std::string words = shortened(capitals(words_for({.kind = slot.kind, .label = slot.label})), 16);
  if (slot.value > 1) words += fmt::format(" x{}", slot.value);
  for (const SlotAction& hand : slot_actions) {
    if (hand.slot != index + 1 || offer_for(hand, view) == nullptr) continue;
    words += fmt::format(" [{}]{}", style.key(hand.action), hand.verb);
  }
  return "■ " + words;
}

Rect add_night_hud(scene::Overlay& overlay, const client::FrameState& frame_state,
                   const Entity* player, const Guide& guide, const Changes& changes,
                   const Style& style, float covered) {
  const View& view = frame_state.view;
  const Shown shown = shown_in(frame_state, changes);
  float top = add_clock(overlay, frame_state, style);
  float bottom = style.canvas.y - covered - margin;
  // Hide the rest of the HUD while Grinny's face fills the picture.
  if (player == nullptr || player->state != entity_state::caught) {
    if (player != nullptr) bottom = add_pockets(overlay, view, player, shown, bottom, style);
    top = add_tasks(overlay, guide, shown.tasks, top, style);
    const float under_meters = add_meters(overlay, view, player, shown, style);
    const float pager_room = bottom - under_meters - warnings_height * style.hud_scale;
    top = std::max(top, add_pager(overlay, frame_state, under_meters, pager_room, style));
    if (view.stage == stage_kind::rage) top = add_rage_warning(overlay, frame_state, top, style);
    if (view.self && !view.self->prompt.empty() && shown.prompt) {
      // It moves off one of the cast who is being tended.
      const bool tending =
          std::ranges::count(view.entities, entity_state::tended, &Entity::state) > 0;
      top = add_prompt(overlay, *view.self,
                       std::max(top + 6, tending ? 0.7F * style.canvas.y : style.canvas.y / 2 + 22),
                       style);
    }
  }
  return {{margin, top}, {style.inner_width(), bottom - top}};
}

}  // namespace nightshift::ui
