#include "server/modes/overtime/noticing.hpp"

#include "shared/modes/overtime/kinds.hpp"

namespace nightshift::overtime {
namespace {

// The glass of a monitor gives a wide, dim view of the room to one who stands near it.
constexpr float glass_reach = 3;
constexpr float glass_across = from_degrees(50);
constexpr float glass_range = 10;
// Beyond this, the window's captions say only that the steps are far.
constexpr float footstep_range = 14;

bool shows_in_glass(const bots::Eyes& eyes, const Entity& machine, glm::vec3 feet) {
  if (machine.kind != entity_kind::tape_player || machine.state != entity_state::rewinding)
    return false;
  const bots::Eyes glass{eyes.solids, eyes.open_doors, machine, eyes.height};
  return glm::distance(eyes.self.position, machine.position) <= glass_reach &&
         bots::is_ahead(eyes.self, machine.position) &&
         bots::is_ahead(machine, feet, glass_across) &&
         glm::distance(machine.position, feet) <= glass_range &&
         glass.has_line_to(feet + glm::vec3(0, eyes.height, 0));
}

bool is_noticed(const bots::Eyes& eyes, const View& view, const Entity& entity) {
  if (entity.pose == pose_kind::hidden) return false;
  const auto reflects = [&](const Entity& machine) {
    return shows_in_glass(eyes, machine, entity.position);
  };
  if (entity.kind == entity_kind::grinny && std::ranges::any_of(view.entities, reflects))
    return true;
  if (entity.kind != entity_kind::door) return eyes.sees(entity);
  // A shut door must not block the line to its own middle.
  const DoorSet open = DoorSet(eyes.open_doors).set(door_number(entity.id));
  return bots::Eyes{eyes.solids, open, eyes.self, eyes.height}.sees(entity);
}

std::optional<bots::SteadySound> steady_sound(const Entity& entity) {
  std::optional<bots::SteadySound> sound = bots::sound_of(entity);
  if (sound && entity.kind == entity_kind::grinny) sound->range = footstep_range;
  return sound;
}

}  // namespace

constexpr bots::Noticing noticing{.sees = is_noticed, .steady_sound = steady_sound};

}  // namespace nightshift::overtime
