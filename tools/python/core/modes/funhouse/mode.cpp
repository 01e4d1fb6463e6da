#include "tools/python/core/modes/funhouse/mode.hpp"

#include "server/sim/views.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::gym {
namespace {

// The kinds that add_doorways() makes.
constexpr std::string_view doorway = "doorway";
constexpr std::string_view arrow = "arrow";

constexpr std::array controls{
    control::walk,
    control::strafe,
    control::turn,
    control::tilt,
    control::use,
    Control{"shove", control::button_choices, control::set_button<&Input::shove>},
    Control{"flash", control::button_choices, control::set_button<&Input::flash>}};

constexpr Detail<Entity> pointing{"pointing", [](const Entity& mark, const Entity& self) {
                                    return wrap_angle(mark.yaw - self.yaw) / pi;
                                  }};

constexpr Ticks no_memory{0};
constexpr std::array sights{
    grinny_sight,
    Sight{.name = "rival", .kind = entity_kind::player, .memory = to_ticks(5), .detail = facing_me},
    Sight{.name = "lamp", .kind = entity_kind::lamp, .memory = no_memory, .detail = its_progress},
    Sight{.name = "doorway",
          .kind = doorway,
          .slots = 6,
          .memory = no_memory,
          .detail = its_progress},
    Sight{.name = "arrow", .kind = arrow, .memory = no_memory},
    Sight{.name = "chalk", .kind = entity_kind::chalk, .memory = no_memory, .detail = pointing},
    Sight{.name = "bulb", .kind = entity_kind::bulb, .memory = no_memory}};

constexpr Detail<Event> muffling{"muffling", [](const Event& sound, const Entity&) {
                                   return static_cast<float>(sound.count) /
                                          static_cast<float>(Loudness::far);
                                 }};

constexpr Detail<Event> which_call{"kind", [](const Event& call, const Entity&) {
                                     if (call.kind == event_kind::growl) return 0.0F;
                                     return call.kind == event_kind::whisper ? -1.0F : 1.0F;
                                   }};

constexpr std::array sounds{
    Sound{"grinny_sound",
          {event_kind::tread, event_kind::wheeze, event_kind::lullaby},
          true,
          muffling},
    Sound{"giggle", {event_kind::giggle}, true, muffling},
    Sound{"call", {event_kind::whisper, event_kind::growl, event_kind::laugh}, true, which_call},
    Sound{"rival_sound",
          {event_kind::footfall, event_kind::whine, event_kind::panting},
          true,
          muffling},
    Sound{"bang",
          {event_kind::door_shoved, event_kind::door_slapped, event_kind::lamp_died,
           event_kind::flash},
          true,
          muffling}};

void read_hud(const View& view, const Entity& self, Features& out) {
  out.put_flag("bulb", self.carrying);
  const Entity* grinny = find_kind(view.entities, entity_kind::grinny);
  out.put_flag("face_hidden", grinny != nullptr && grinny->pose == pose_kind::hiding_face);
  out.put_flag("verdict", has_verdict(view));
  out.put_flag("move_in", find_kind(view.objectives, objective_kind::move_in) != nullptr);
  out.put("open_rings",
          static_cast<float>(reading_of(view, gauge_kind::open_rings)) / hex_grid::max_rings);
  for (const std::string_view countdown : {gauge_kind::ring_closes, gauge_kind::closing_time}) {
    const Gauge* gauge = find_kind(view.gauges, countdown);
    out.put(countdown, gauge != nullptr ? scaled(to_ticks(gauge->value)) : 1);
  }
  auto lead = static_cast<float>(-reading_of(view, gauge_kind::grinny_score));
  for (const Entity& entity : view.entities) {
    if (entity.kind == entity_kind::contestant)
      lead += static_cast<float>(entity.score) * (EntityId(entity.look) == self.id ? 1.0F : -1.0F);
  }
  out.put("lead",
          lead / static_cast<float>(std::max(reading_of(view, gauge_kind::rounds_to_win), 1)));
}

// The doors that the player's lamp shows, and the one that the HUD's arrow points to.
void add_doorways(View& view) {
  const std::size_t cell = hex_grid::cell_at(find_entity(view, view.self->entity)->position);
  for (const hex_grid::Side& side : hex_grid::cells()[cell].sides) {
    if (!view.maze_doors[side.door]) continue;
    const EntityId id = door_entity(side.door);
    const Entity* moving = find_entity(view, id);
    const float swung = moving != nullptr ? moving->progress : 0;
    sim::add_entity(view, id, doorway, hex_grid::sill_of(side)).progress = swung;
  }
  for (const Objective& objective : view.objectives) {
    if (const std::size_t door = door_number(objective.target); door < hex_grid::door_count) {
      sim::add_entity(view, objective.target, arrow, hex_grid::sill_of(door));
      break;
    }
  }
}

}  // namespace

constexpr GymMode funhouse_mode{funhouse_name, controls, sights, sounds, read_hud, add_doorways};

}  // namespace nightshift::gym
