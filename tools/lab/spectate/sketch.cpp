#include "tools/lab/spectate/sketch.hpp"

#include <fmt/core.h>

#include <cmath>

#include "shared/text/plain_text.hpp"

namespace nightshift::lab::spectate {
namespace {

constexpr Ticks jump_time = to_ticks(2);  // for which a teleport stays on the map
constexpr std::size_t max_recent_events = 50;
constexpr int max_repeats = 99;
constexpr float ray_gap = from_degrees(1.5F);
constexpr float ray_precision = 0.05F;

using Blocks = bool (Solids::*)(glm::vec3, glm::vec3, const DoorSet&) const;

const Entity* focus_of(const View& view) {
  const auto alive = std::ranges::find_if(view.entities, [](const Entity& entity) {
    return entity.kind == entity_kind::player && entity.state == entity_state::alive;
  });
  return alive != view.entities.end() ? &*alive : find_kind(view.entities, entity_kind::player);
}

// Consecutive repeats of a quiet event share one line, or the duct sounds would crowd out
// everything else.
std::vector<Happening> recent_events(const Footage& footage, Ticks now) {
  auto past =
      between(footage.events, Ticks(-1), now) | std::views::reverse | std::views::filter(is_news);
  std::vector<Happening> recent;
  for (auto next = past.begin(); next != past.end() && recent.size() < max_recent_events;) {
    const Event& event = *next++;
    Caption caption = caption_of(event);
    int count = 1;
    while (caption.tone == Tone::quiet && count < max_repeats && next != past.end() &&
           next->kind == event.kind && caption_of(*next).text == caption.text) {
      ++count;
      ++next;
    }
    if (count > 1) caption.text += fmt::format(" x{}", count);
    recent.push_back({event.tick, std::move(caption)});
  }
  return recent;
}

// The script is not asked while Grinny attacks or hides, so its last reason stays.
Readout read_out_with_last_reason(const Footage& footage, View view) {
  const bool is_silent = view.mind && view.mind->thought.why.empty();
  if (is_silent) view.mind->thought.why = footage.reasons.last_before(view.tick);
  Readout readout = read_out(footage.briefing, view);
  if (is_silent && !readout.why.empty() && readout.error.empty()) readout.why_label = "Last why";
  return readout;
}

class Sketcher {
 public:
  Sketcher(Footage& footage, const View& view, std::size_t floor)
      : footage_(footage), view_(view), floor_(floor) {}

  Drawing draw() && {
    if (footage_.map.is_maze()) {
      add_maze();
    } else {
      add_level();
    }
    return std::move(drawing_);
  }

 private:
  std::vector<Entity> bodies() const {
    std::vector<Entity> found;
    std::ranges::copy(view_.entities | std::views::filter(is_body) | std::views::take(max_bodies),
                      std::back_inserter(found));
    return found;
  }

  void add_maze() {
    drawing_ = footage_.map.display.maze->draw(footage_, view_);
    if (view_.mind && view_.hunted) add_mind(*view_.mind);
    add_marks();
    for (const Entity& body : bodies()) {
      add_trail(body);
      add_entity(body);
    }
  }

  void add_level() {
    for (const Entity& body : bodies()) add_trail(body);
    if (view_.mind) add_mind(*view_.mind);
    add_jump();
    if (const Entity* grinny = find_kind(view_.entities, entity_kind::grinny))
      add_grinnys_gaze(*grinny);
    for (const Entity& body : bodies()) {
      if (body.kind == entity_kind::player) add_players_gaze(body);
    }
    for (const Doorway& doorway : footage_.map.floors[floor_].doorways) {
      const bool open = view_.open_doors[doorway.number];
      const std::string_view door = open ? area_kind::open_door : area_kind::door;
      const std::string_view piece = open ? area_kind::wreckage : area_kind::furniture;
      drawing_.areas.push_back({doorway.furniture ? piece : door, doorway.outline});
    }
    for (const Entity& entity : view_.entities) {
      if (!is_body(entity) && is_here(entity.position)) add_entity(entity);
    }
    add_marks();
    for (const Entity& body : bodies()) add_entity(body);
  }

  bool is_rival(const Entity& body) const {
    return footage_.map.is_maze() && is_second_player(body.id);
  }

  bool is_here(glm::vec3 point) const { return footage_.map.floor_of(point) == floor_; }

  void add_pin(std::string_view kind, glm::vec3 point, std::string label = "") {
    if (is_here(point))
      drawing_.pins.push_back(
          {.kind = std::string(kind), .at = flat(point), .label = std::move(label)});
  }

  // Keeps each stretch that touches this floor.
  void add_line(std::string_view kind, const std::vector<glm::vec3>& points, bool rival = false) {
    bool joined = false;
    for (std::size_t end = 1; end < points.size(); ++end) {
      const bool shown = is_here(points[end - 1]) || is_here(points[end]);
      if (shown && !joined)
        drawing_.lines.push_back({.kind = kind, .points = {flat(points[end - 1])}, .rival = rival});
      if (shown) drawing_.lines.back().points.push_back(flat(points[end]));
      joined = shown;
    }
  }

  void add_entity(const Entity& entity) {
    const bool is_player = entity.kind == entity_kind::player;
    const Hideout* hideout = footage_.map.hideout_of(entity);
    Pin pin{
        .kind = plain_text(entity.kind),
        .at = flat(hideout != nullptr ? hideout->middle : entity.position),
        .yaw = entity.yaw,
        .label = is_player ? std::to_string(static_cast<std::uint32_t>(entity.id))
                           : as_words(entity.kind),
        .state = plain_text(entity.state),
        .progress = entity.progress,
        .elsewhere = !is_here(entity.position) || entity.state == entity_state::hiding,
        .rival = is_rival(entity),
    };
    if (footage_.map.display.adjust_pin(entity, pin)) drawing_.pins.push_back(std::move(pin));
  }

  void add_trail(const Entity& body) {
    std::vector<glm::vec3> points;
    for (const Sample& sample :
         between(footage_.trail_before(view_.tick), view_.tick - trail_time, view_.tick)) {
      for (const Sample::Footprint& print : sample.footprints) {
        if (print.entity == body.id && print.teleports == body.teleports)
          points.push_back(print.position);
      }
    }
    points.push_back(body.position);
    add_line(body.kind == entity_kind::player ? line_kind::player_trail : line_kind::grinny_trail,
             points, is_rival(body));
  }

  void add_jump() {
    for (const Event& event :
         between(footage_.events, view_.tick - jump_time, view_.tick) | std::views::reverse) {
      if (event.kind != event_kind::teleport) continue;
      const View landing = footage_.view_at(std::max(event.tick, footage_.first));
      if (const Entity* jumper = find_entity(landing, event.entity))
        add_line(line_kind::jump, {event.position, jumper->position});
      return;
    }
  }

  void add_mind(const Mind& mind) {
    const Senses& senses = mind.senses;
    if (senses.hint && is_here(senses.hint->position)) {
      drawing_.areas.push_back(
          {area_kind::hint, circle(flat(senses.hint->position), senses.hint->radius)});
    }
    for (const Haunt& haunt : senses.haunts)
      add_pin(haunt.allowed ? pin_kind::open_haunt : pin_kind::haunt, haunt.position);
    // In a mode where Grinny always knows where the players are, sight lines would say nothing.
    if (footage_.briefing.grinny_gaze) {
      for (const Prey& prey : senses.players)
        add_line(line_kind::sighting, {senses.position, prey.position});
    }
    std::vector<glm::vec3> path = mind.thought.path;
    if (!path.empty()) add_pin(pin_kind::goal, path.back());
    path.insert(path.begin(), senses.position);
    add_line(line_kind::path, path);
    for (const Noise& noise : senses.noises)
      add_pin(pin_kind::noise, noise.position, as_words(noise.kind));
  }

  void add_marks() {
    if (!view_.mind) return;
    for (const Mark& mark : view_.mind->thought.marks) {
      if (mark.shape == Mark::Shape::point) add_pin(pin_kind::script_point, mark.at);
      if (mark.shape == Mark::Shape::line) add_line(line_kind::script_line, {mark.at, mark.to});
      if (mark.shape == Mark::Shape::label)
        add_pin(pin_kind::script_label, mark.at, plain_text(mark.text));
    }
  }

  void add_grinnys_gaze(const Entity& grinny) {
    const std::optional<Gaze>& gaze = footage_.briefing.grinny_gaze;
    if (!gaze || grinny.state != entity_state::stalking) return;
    add_cone(area_kind::lit_gaze, grinny, gaze->angle, gaze->lit_range, &Solids::blocks_sight);
    // An open shelf is enough to hide a player whose light is off.
    add_cone(area_kind::dark_gaze, grinny, gaze->angle, gaze->dark_range, &Solids::blocks_reach);
  }

  void add_players_gaze(const Entity& player) {
    if (player.state != entity_state::alive || footage_.map.hideout_of(player) != nullptr) return;
    const Gaze& gaze = footage_.briefing.player_gaze;
    add_cone(player.beam ? area_kind::beam : area_kind::glimpse, player, gaze.angle,
             player.beam ? gaze.lit_range : gaze.dark_range, &Solids::blocks_sight);
  }

  // A horizontal slice of a gaze, at the height of a player's eyes.
  void add_cone(std::string_view kind, const Entity& body, float angle, float range,
                Blocks blocks) {
    if (!is_here(body.position) || angle <= 0 || range <= 0) return;
    const glm::vec3 eye = body.position + glm::vec3(0, footage_.briefing.player.eye_height, 0);
    const float spread = 2 * std::min(angle, pi);
    const int gaps = static_cast<int>(std::ceil(spread / ray_gap));
    Points outline{flat(eye)};
    for (int ray = 0; ray <= gaps; ++ray) {
      const float share = static_cast<float>(ray) / static_cast<float>(gaps);
      const glm::vec3 direction = view_direction(body.yaw + spread * (share - 0.5F), 0);
      outline.push_back(flat(eye + direction * clear_length(eye, direction, range, blocks)));
    }
    drawing_.areas.push_back({kind, std::move(outline)});
  }

  // Bisects with the same test as the rules use, so that the picture cannot disagree with the
  // rules.
  float clear_length(glm::vec3 eye, glm::vec3 direction, float range, Blocks blocks) const {
    const auto is_clear = [&](float length) {
      return !(footage_.map.solids.*blocks)(eye, eye + direction * length, view_.open_doors);
    };
    float clear = 0;
    float blocked = std::min(range, 4 * max_level_extent);
    if (is_clear(blocked)) return blocked;
    while (blocked - clear > ray_precision) {
      const float middle = (clear + blocked) / 2;
      (is_clear(middle) ? clear : blocked) = middle;
    }
    return clear;
  }

  Footage& footage_;
  const View& view_;
  std::size_t floor_;
  Drawing drawing_;
};

}  // namespace

Sketch sketch_of(Footage& footage, Ticks tick, std::optional<std::size_t> floor) {
  const View view = footage.view_at(std::clamp(tick, footage.first, footage.last));
  const LevelMap& map = footage.map;
  const Entity* focus = focus_of(view);
  const std::size_t followed = focus != nullptr ? map.floor_of(focus->position) : 0;
  const std::size_t shown = std::min(floor.value_or(followed), map.floors.size() - 1);
  const Bounds bounds = map.is_maze() ? map.display.maze->bounds(view) : map.bounds;
  return {.tick = view.tick,
          .floor = shown,
          .bounds = bounds,
          .focus = focus != nullptr ? flat(focus->position) : bounds.middle(),
          .drawing = Sketcher(footage, view, shown).draw(),
          .readout = read_out_with_last_reason(footage, view),
          .events = recent_events(footage, view.tick)};
}

}  // namespace nightshift::lab::spectate
