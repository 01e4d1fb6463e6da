#include "server/modes/night_watch/noticing.hpp"

#include "server/sim/state.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::night_watch {
namespace {

bool is_among(std::string_view kind, std::initializer_list<std::string_view> kinds) {
  return std::ranges::find(kinds, kind) != kinds.end();
}

bool is_noticed(const bots::Eyes& eyes, const View& view, const Entity& entity) {
  using namespace entity_kind;
  // Fixtures are part of the floor plan, and a screen shows its subject.
  if (is_among(entity.kind, {computer, vcr, booth, hopper, generator, cabinet, camera}) ||
      std::ranges::count(view.panels, entity.id, &Panel::subject) > 0)
    return true;
  if (entity.kind == phantom && entity.state != entity_state::figure) return false;
  if (const Entity* lens = find_kind(view.entities, camera)) {
    const bots::Eyes monitor{eyes.solids, eyes.open_doors, *lens, 0};
    return bots::is_ahead(*lens, entity.position) &&
           flat_distance(lens->position, entity.position) <= bots::figure_range &&
           monitor.has_line_to(entity.position + glm::vec3(0, 1, 0));
  }
  return is_among(entity.kind, {cast, crew, phantom, apparition, shutter})
             ? eyes.makes_out_figure(entity.position)
             : eyes.sees(entity);
}

std::optional<bots::SteadySound> steady_sound(const Entity& entity) {
  using namespace bots;
  const bool imagined = entity.kind == entity_kind::phantom;
  if (entity.kind == entity_kind::chore)
    return SteadySound{sound_kind::hum, range_of_sounds, hum_period};
  if (imagined && entity.state == entity_state::murmur)
    return SteadySound{event_kind::whisper, range_of_sounds, hum_period};
  if (sound_of(entity) || (imagined && entity.state == entity_state::footsteps))
    return SteadySound{sound_kind::footsteps, footstep_range, footstep_period};
  return std::nullopt;
}

float earshot_of(const Event& event) {
  using namespace event_kind;
  return is_among(event.kind, {growl, whisper, vent_rattle, breathing, door_moved, door_rattled})
             ? range_of_sounds
             : bots::any_distance;
}

// A person cannot tell a phantom from the real Grinny.
void disguise_phantom(View& view) {
  if (find_kind(view.entities, entity_kind::grinny) != nullptr)
    std::erase_if(view.entities,
                  [](const Entity& one) { return one.kind == entity_kind::phantom; });
  for (Entity& entity : view.entities) {
    if (entity.kind == entity_kind::grinny) entity.radius = 0;
    if (entity.kind != entity_kind::phantom) continue;
    entity = {.id = sim::grinny_entity,
              .kind = std::string(entity_kind::grinny),
              .state = std::string(entity_state::dormant),
              .position = entity.position,
              .yaw = entity.yaw};
  }
}

}  // namespace

constexpr bots::Noticing noticing{.sees = is_noticed,
                                  .steady_sound = steady_sound,
                                  .earshot = earshot_of,
                                  .conceal = disguise_phantom};

}  // namespace nightshift::night_watch
