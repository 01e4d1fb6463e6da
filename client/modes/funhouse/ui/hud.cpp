#include "client/modes/funhouse/ui/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "client/modes/funhouse/ui/sights.hpp"
#include "client/modes/funhouse/ui/verdict.hpp"
#include "client/ui/gauges.hpp"
#include "client/ui/page.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::ui {
namespace {

constexpr float head_radius = 0.6F;  // a camera this near to a player is first-person
constexpr double first_hint_seconds = 1;
constexpr double hint_seconds = 6;
constexpr double fade_seconds = 0.5;

std::optional<std::size_t> door_named(EntityId id) {
  const std::size_t door = door_number(id);
  return door < hex_grid::door_count ? std::optional(door) : std::nullopt;
}

std::string words_for(const Objective& objective, bool duel) {
  const std::string doors = objective.total == 0 ? ""
                                                 : fmt::format(" · {} DOOR{}", objective.total,
                                                               objective.total == 1 ? "" : "S");
  if (objective.kind == objective_kind::move_in) return "MOVE INWARDS" + doors;
  if (objective.kind == objective_kind::spare_bulb) return "SPARE BULB" + doors;
  if (objective.kind == objective_kind::survive) return "STAY OUT OF SIGHT";
  if (objective.kind != objective_kind::photograph) return "";
  return duel ? "PHOTOGRAPH YOUR RIVAL" : "PHOTOGRAPH GRINNY";
}

scene::Label corner_line(std::string text, glm::vec2 at, float size, glm::vec4 colour) {
  return {.text = std::move(text), .at = at, .size = size, .colour = colour, .glow = 0.4F};
}

// Corner text gets a dark plate, because the walls are too gaudy to read against.
void add_in_corner(scene::Overlay& overlay, const scene::Label& label, const Style& style) {
  add_plated(overlay, label, style.high_contrast ? style.plate_opacity() : 0.45F);
}

// Adds the objective, with an arrow that points to the next door. The door is also marked if it is
// on screen.
void add_objective(scene::Overlay& overlay, const View& view, const scene::Camera& camera, float y,
                   const Style& style) {
  if (view.objectives.empty()) return;
  const Objective& objective = view.objectives.front();
  const bool urgent = objective.kind == objective_kind::move_in;
  const glm::vec4 colour = urgent ? style.colours.red : style.colours.amber;
  const float size = 14 * style.hud_scale;
  const std::string words = words_for(objective, is_duel(view));
  if (words.empty()) return;
  add_in_corner(overlay, corner_line(words, {hud_inset + 1.6F * size, y}, size, colour), style);
  scene::Label arrow = corner_line("▶", {hud_inset + 0.4F * size, y}, size, colour);
  arrow.align = scene::Align::centre;
  if (const std::optional<std::size_t> door = door_named(objective.target)) {
    const glm::vec3 sill = hex_grid::doorways()[*door].sill;
    arrow.text = "↑";
    arrow.size *= 1.2F;
    arrow.turn = wrap_angle(bearing(camera.eye, sill) - camera.yaw);
    add_door_mark(overlay, camera, sill, colour, style);
  }
  overlay.labels.push_back(arrow);
}

// It is red unless the ring that closes is not the viewer's.
std::pair<std::string, glm::vec4> countdown(const View& view, const Palette& colours) {
  if (const Gauge* time = find_kind(view.gauges, gauge_kind::closing_time))
    return {fmt::format("CLOSING TIME IN {}", time->value), colours.red};
  const Gauge* ring = find_kind(view.gauges, gauge_kind::ring_closes);
  if (ring == nullptr) return {};
  const bool here = view.self && find_kind(view.objectives, objective_kind::move_in) != nullptr;
  return {fmt::format("{} RING CLOSES IN {}", here ? "THIS" : "OUTER", ring->value),
          here ? colours.red : colours.amber};
}

// Returns the y below the notice.
float add_notice(scene::Overlay& overlay, const View& view, float y, const Style& style) {
  auto [words, colour] = countdown(view, style.colours);
  if (view.stage == stage_kind::waiting) {
    words = "WAITING FOR A RIVAL";
    colour = style.colours.amber;
  } else if (has_verdict(view)) {
    const Verdict verdict = word_verdict(view, style);
    words = verdict.headline;
    colour = verdict.colour;
  }
  if (words.empty()) return y;
  scene::Label notice = centred(style, words, y, 16 * style.hud_scale, colour);
  notice.spacing = 1;
  add_plated(overlay, fitted(notice, style.inner_width()), style.plate_opacity());
  return y + notice.size;
}

std::string door_prompt(const View& view, bool holding, const Style& style) {
  const std::optional<std::size_t> door = door_named(view.self->usable);
  if (!door || view.open_doors[*door]) return "";
  if (holding) return "WALK ON TO OPEN IT · LET GO TO SHUT IT";
  return fmt::format("HOLD [ {} ] EASE   [ {} ] SHOVE", style.key(Action::use),
                     style.key(Action::shove));
}

std::string lamp_warning(const View& view, const Entity& player) {
  const Entity* lamp = find_owned(view, entity_kind::lamp, player.id);
  if (lamp == nullptr || view.stage != stage_kind::seeking) return "";
  if (lamp->state == entity_state::dying) return "The lamp is dying. Each glowing grin is a door.";
  return lamp->state == entity_state::dead ? "The lamp is dead. The grins are doors: take one."
                                           : "";
}

// `seconds` are since the first round began.
scene::Label first_hint(double seconds, const Style& style) {
  const std::array hints{
      fmt::format("One bulb. [ {} ] photographs what is in the frame.", style.key(Action::flash)),
      fmt::format("Hurrying is heard. Hold [ {} ] to creep.", style.key(Action::creep)),
      std::string("Listen at a door. Ease it, and see what your light finds."),
  };
  const double through = (seconds - first_hint_seconds) / hint_seconds;
  if (through < 0 || through >= static_cast<double>(hints.size())) return {};
  const double share = through - std::floor(through);
  const double opacity = std::min(std::min(share, 1 - share) * hint_seconds / fade_seconds, 1.0);
  return {.text = hints.at(static_cast<std::size_t>(through)),
          .colour = faded(style.colours.pale, static_cast<float>(opacity))};
}

bool sees_a_body(const View& view, const Entity& player) {
  return std::ranges::any_of(view.entities, [&](const Entity& other) {
    return &other != &player &&
           (other.kind == entity_kind::player || other.kind == entity_kind::grinny);
  });
}

}  // namespace

void MazeHud::follow(const client::FrameState& frame_state, const Briefing& briefing,
                     const scene::Scene& scene) {
  camera_ = scene.camera;
  frame_angle_ = briefing.player_gaze.angle;
  const View& view = frame_state.view;
  const bool first_round = view.take == 0 && view.stage == stage_kind::seeking &&
                           reading_of(view, gauge_kind::round) == 1;
  if (!first_round || frame_state.cut) began_.reset();
  if (first_round && !began_) began_ = frame_state.seconds;
}

bool MazeHud::is_first_person(const Entity* player) const {
  return player != nullptr && !camera_.cutaway &&
         flat_distance(camera_.eye, player->position) < head_radius;
}

Rect MazeHud::add(scene::Overlay& overlay, const client::FrameState& frame_state,
                  const Entity* player, const Style& style, float covered) const {
  const View& view = frame_state.view;
  float y = add_rec(overlay, frame_state, timecode(frame_state.seconds), style.hud_scale, style);
  const float foot = style.canvas.y - covered - margin;
  // Hide the rest of the HUD while Grinny's face fills the picture.
  if (player != nullptr && player->state == entity_state::caught) return {};

  const bool waiting = view.stage == stage_kind::waiting;
  if (const std::string score = score_line(view); !score.empty() && !waiting) {
    const float size = 14 * style.hud_scale;
    const bool away = view.self && std::ranges::any_of(view.entities, &Entity::away);
    const std::string words = fmt::format("ROUND {} · {}{}", reading_of(view, gauge_kind::round),
                                          score, away ? " (AWAY)" : "");
    // The spectator controls occupy the top right corner.
    const float width = style.inner_width() - (view.self ? 0 : 180 * style.hud_scale);
    add_in_corner(overlay,
                  squeezed(corner_line(words, {hud_inset, y}, size, style.colours.amber), width),
                  style);
    y += size * line_spacing;
  }
  const float ceiling =
      add_notice(overlay, view, style.news_y() + (view.self ? 0.0F : 44.0F), style);
  const float size = 15 * style.hud_scale;
  Rect room{{margin, ceiling}, {style.inner_width(), foot - 1.6F * size - ceiling}};
  if (player == nullptr || view.stage != stage_kind::seeking) return room;
  if (!view.self && !is_first_person(player)) return room;

  add_bulb(overlay, player->carrying, view.self ? top_line(style.hud_scale) : foot - size / 2,
           style);
  add_frame(overlay, camera_, frame_angle_, player->carrying, style);
  if (!view.self) return room;

  add_objective(overlay, view, camera_, y, style);
  // Hide prompts and hints while someone is in sight, as the player has no time to read.
  if (sees_a_body(view, *player)) return room;
  if (const std::string prompt = door_prompt(view, holding_, style); !prompt.empty()) {
    scene::Label label = centred(style, prompt, foot - size / 2, size, style.colours.amber);
    add_plated(overlay, fitted(label, style.inner_width()), style.plate_opacity());
  }
  scene::Label advice{.text = lamp_warning(view, *player), .colour = style.colours.pale};
  if (advice.text.empty() && began_ && player->carrying)
    advice = first_hint(frame_state.seconds - *began_, style);
  if (!advice.text.empty()) {
    advice =
        centred(style, advice.text, room.end().y - size / 2, 14 * style.hud_scale, advice.colour);
    add_plated(overlay, fitted(advice, style.inner_width()), style.plate_opacity());
    room.size.y -= size * line_spacing;
  }
  return room;
}

}  // namespace nightshift::ui
