#include "tools/lab/modes/funhouse/spectate/sketch.hpp"

#include <bitset>

#include "shared/text/plain_text.hpp"
#include "tools/lab/modes/funhouse/map/cell_shapes.hpp"
#include "tools/lab/modes/funhouse/spectate/readout.hpp"

namespace nightshift::lab::spectate {
namespace {

// Flashes and sounds last longer than in the game, or they could fall between two frames of a map.
constexpr Ticks flash_shown = to_ticks(1);
constexpr Ticks sound_shown = to_ticks(0.6);
constexpr std::size_t max_sounds = 16;

struct Ripple {
  std::string_view kind;
  float radius;  // in metres, as it fades; the louder the wider
  std::string_view word;
};

constexpr auto ripples = std::to_array<Ripple>({
    {event_kind::whine, 0.9F},
    {event_kind::panting, 0.9F},
    {event_kind::wheeze, 0.9F},
    {event_kind::footfall, 1.5F},
    {event_kind::tread, 1.5F},
    {event_kind::dry_click, 1.5F, "click"},
    {event_kind::lamp_died, 2.2F, "pop"},
    {event_kind::door_slapped, 2.2F, "slap"},
    {event_kind::door_shoved, 4, "bang"},
    {event_kind::lullaby, 4, "hums"},
    {event_kind::giggle, 4, "giggles"},
    {event_kind::whisper, 6, "whispers"},
    {event_kind::growl, 6, "growls"},
    {event_kind::laugh, 6, "laughs"},
    {event_kind::flash, 6, "flash"},
});

float share_of(Ticks part, Ticks whole) {
  return std::clamp(seconds_in(part) / seconds_in(std::max(whole, Ticks(1))), 0.0F, 1.0F);
}

class MazeSketcher {
 public:
  MazeSketcher(Footage& footage, const View& view)
      : footage_(footage),
        view_(view),
        swings_(swings_in(view)),
        rings_(shown_rings_in(view)),
        open_rings_(open_rings_in(view)) {}

  Drawing draw() && {
    add_cells();
    for (const Entity& entity : view_.entities | std::views::take(max_things)) add_thing(entity);
    add_flashes();
    add_walls();
    add_sounds();
    return std::move(drawing_);
  }

 private:
  static constexpr std::size_t max_things = 600;  // more than a whole hall's doors and chalk

  void add_cells() {
    const bool last_call = find_kind(view_.gauges, gauge_kind::closing_time) != nullptr;
    const bool ring_due = find_kind(view_.gauges, gauge_kind::ring_closes) != nullptr;
    for (std::size_t cell = 0; cell < hex_grid::cells_within(rings_); ++cell) {
      const std::size_t ring = hex_grid::cells()[cell].ring;
      std::string_view kind = area_kind::cell;
      if (last_call || (ring_due && ring == open_rings_)) kind = area_kind::closing_cell;
      if (ring > open_rings_) kind = area_kind::closed_cell;
      drawing_.areas.push_back({kind, maze_plan::corners_of(cell)});
    }
  }

  // Until the round is over, a spectator who has only the players' views knows only the doors of
  // each player's cell, and of the cells that those doors lead to.
  std::bitset<hex_grid::cell_count> known_cells() const {
    std::bitset<hex_grid::cell_count> known;
    if (sees_all(view_) || view_.stage == stage_kind::verdict) return known.set();
    for (const Entity& player : view_.entities) {
      if (player.kind != entity_kind::player) continue;
      const std::size_t cell = hex_grid::cell_at(player.position);
      known.set(cell);
      for (const hex_grid::Side& side : hex_grid::cells()[cell].sides) {
        if (view_.maze_doors[side.door]) known.set(side.beyond);
      }
    }
    return known;
  }

  void add_walls() {
    const auto known = known_cells();
    for (const maze_plan::Wall& wall : maze_plan::walls_within(rings_)) {
      const auto is_open = [&](std::size_t cell) {
        return hex_grid::cells()[cell].ring <= open_rings_;
      };
      if (!is_open(wall.cell)) continue;
      const bool inner = wall.side && is_open(wall.side->beyond);
      if (inner && view_.maze_doors[wall.side->door]) {
        add_door(wall);
      } else {
        const bool sure = !inner || known[wall.cell] || known[wall.side->beyond];
        drawing_.lines.push_back(
            {sure ? line_kind::mirror : line_kind::unknown_wall, {wall.from, wall.to}});
      }
    }
  }

  void add_door(const maze_plan::Wall& wall) {
    const std::size_t door = wall.side.value_or(hex_grid::Side{}).door;
    const auto [near, far] = maze_plan::jambs_of(wall);
    drawing_.lines.push_back({line_kind::mirror, {wall.from, near}});
    drawing_.lines.push_back({line_kind::mirror, {far, wall.to}});
    const std::int8_t swing = swings_.at(door);
    drawing_.lines.push_back({swing == 0 ? line_kind::shut_door : line_kind::sill, {near, far}});
    if (swing == 0) return;
    const float angle = static_cast<float>(swing) * (pi / 2 / hex_grid::wide_open);
    const glm::vec2 across = (far - near) / 2.0F * cosine(angle);
    const glm::vec2 out = hex_grid::doorways()[door].through * hex_grid::leaf_width * sine(angle);
    drawing_.lines.push_back({line_kind::leaf, {near, near + out + across}});
    drawing_.lines.push_back({line_kind::leaf, {far, far + out - across}});
  }

  void add_thing(const Entity& entity) {
    const auto owner = EntityId(entity.look);
    Pin pin{.kind = plain_text(entity.kind),
            .at = flat(entity.position),
            .yaw = entity.yaw,
            .label = as_words(entity.kind)};
    if (entity.kind == entity_kind::player) {
      if (!entity.carrying || view_.stage != stage_kind::seeking) return;
      add_frame(area_kind::frame, entity, swings_, 1, entity.id);
      pin.kind = pin_kind::held_bulb;
    } else if (entity.kind == entity_kind::lamp) {
      return add_light(entity);
    } else if (entity.kind == entity_kind::photograph) {
      return add_frame(area_kind::flash, entity, swings_, 1, owner);
    } else if (entity.kind == entity_kind::chalk) {
      pin.strength = 1 - share_of(view_.tick - entity.since, entity.until - entity.since);
      pin.rival = is_second_player(owner);
    } else if (entity.kind == entity_kind::landmark) {
      constexpr float from_centre = 0.55F * hex_grid::wall_length;
      pin.at += heading(entity.yaw) * from_centre;
      pin.label = as_words(entity.state);
    } else if (is_body(entity) || entity.kind == entity_kind::door ||
               entity.kind == entity_kind::contestant) {
      return;
    }
    if (hex_grid::cells()[hex_grid::cell_at(entity.position)].ring <= open_rings_)
      drawing_.pins.push_back(std::move(pin));
  }

  // The lit cell, and the sliver that falls through each of its doors that is not shut.
  void add_light(const Entity& lamp) {
    // In a verdict, the doors and bodies are the photograph's, and no lamp lights them.
    if (lamp.progress <= 0 || view_.stage == stage_kind::verdict) return;
    const auto add = [&](Points outline) {
      drawing_.areas.push_back({.kind = area_kind::lamplight,
                                .points = std::move(outline),
                                .strength = std::min(lamp.progress, 1.0F)});
    };
    const std::size_t cell = hex_grid::cell_at(lamp.position);
    const glm::vec3 centre = hex_grid::cells()[cell].centre;
    add(maze_plan::corners_of(cell));
    for (const hex_grid::Side& side : hex_grid::cells()[cell].sides) {
      if (swings_.at(side.door) == 0) continue;
      const float yaw = bearing(centre, hex_grid::doorways()[side.door].sill);
      const auto ray = [&](float aside, float length) {
        return centre + view_direction(yaw + aside, 0) * length;
      };
      const float half = maze_plan::greatest_passing(pi / 6, [&](float aside) {
        return hex_grid::is_clear(swings_, centre, ray(aside, lamp_reach));
      });
      const float to_sill = hex_grid::apothem / cosine(half);
      Points wedge{flat(ray(half, to_sill)), flat(ray(-half, to_sill))};
      for (const float share : {-1.0F, -0.5F, 0.0F, 0.5F, 1.0F})
        wedge.push_back(flat(ray(half * share, lamp_reach)));
      add(std::move(wedge));
    }
  }

  void add_frame(std::string_view kind, const Entity& camera, const hex_grid::Swings& swings,
                 float strength, EntityId owner) {
    const Gaze& frame = footage_.briefing.player_gaze;
    drawing_.areas.push_back(
        {.kind = kind,
         .points = maze_plan::frame_outline(swings, camera.position, camera.yaw, frame.angle,
                                            frame.lit_range),
         .strength = strength,
         .rival = is_second_player(owner)});
  }

  // The events within `span` and since the round began, newest first.
  auto lately(Ticks span) const {
    return between(footage_.events, view_.tick - span, view_.tick) | std::views::reverse |
           std::views::take_while(
               [](const Event& event) { return event.kind != event_kind::maze_opened; });
  }

  // Each flash stays where it was fired.
  void add_flashes() {
    std::size_t drawn = 0;
    for (const Event& event : lately(flash_shown)) {
      if (event.kind != event_kind::flash || ++drawn > max_bodies) continue;
      const View then = footage_.view_at(std::max(event.tick, footage_.first));
      if (const Entity* camera = find_entity(then, event.entity)) {
        add_frame(area_kind::flash, *camera, swings_in(then),
                  1 - share_of(view_.tick - event.tick, flash_shown), event.entity);
      }
    }
  }

  void add_sounds() {
    std::size_t drawn = 0;
    for (const Event& event : lately(sound_shown)) {
      const auto* ripple = std::ranges::find(ripples, event.kind, &Ripple::kind);
      if (ripple == ripples.end() || ++drawn > max_sounds) continue;
      const float age = share_of(view_.tick - event.tick, sound_shown);
      const glm::vec2 at = flat(event.position);
      drawing_.areas.push_back({.kind = area_kind::ripple,
                                .points = circle(at, ripple->radius * (0.45F + 0.55F * age)),
                                .strength = 1 - age});
      drawing_.pins.push_back({.kind = std::string(pin_kind::sound),
                               .at = at,
                               .label = std::string(ripple->word),
                               .strength = 1 - age * age});
    }
  }

  Footage& footage_;
  const View& view_;
  hex_grid::Swings swings_;
  std::size_t rings_;
  std::size_t open_rings_;
  Drawing drawing_;
};

}  // namespace

Drawing draw_maze(Footage& footage, const View& view) { return MazeSketcher(footage, view).draw(); }

}  // namespace nightshift::lab::spectate
