#include "client/modes/funhouse/scene/cues.hpp"

#include <algorithm>
#include <array>

#include "client/scene/event_cues.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::staging {
namespace {

enum class Maker : std::uint8_t {
  body,     // the hearer's own is in their head
  fixture,  // a door or a lamp, which stays where it is whoever set it off
  hall,     // it has no place
};

struct MazeSound {
  std::string_view event;
  CueKind cue;
  Maker maker = Maker::hall;
  float height = 0;  // above the event's position
};

constexpr float ear_height = 1.6F;
constexpr float door_middle = 1.3F;
constexpr std::array maze_sounds{
    MazeSound{event_kind::footfall, CueKind::footfall, Maker::body},
    MazeSound{event_kind::whine, CueKind::whine, Maker::body, ear_height},
    MazeSound{event_kind::panting, CueKind::panting, Maker::body, ear_height},
    MazeSound{event_kind::flash, CueKind::flash, Maker::body, ear_height},
    MazeSound{event_kind::tread, CueKind::tread, Maker::body},
    MazeSound{event_kind::wheeze, CueKind::wheeze, Maker::body, ear_height},
    MazeSound{event_kind::lullaby, CueKind::lullaby, Maker::body, ear_height},
    MazeSound{event_kind::dry_click, CueKind::dry_click, Maker::body, ear_height},
    MazeSound{event_kind::bulb_taken, CueKind::bulb_taken, Maker::body, ear_height},
    MazeSound{event_kind::door_eased, CueKind::door_eased, Maker::fixture, door_middle},
    MazeSound{event_kind::door_shoved, CueKind::door_shoved, Maker::fixture, door_middle},
    MazeSound{event_kind::door_slapped, CueKind::door_slapped, Maker::fixture, door_middle},
    MazeSound{event_kind::lamp_caught, CueKind::lamp_caught, Maker::fixture,
              hex_grid::lamp_height},
    MazeSound{event_kind::lamp_died, CueKind::lamp_died, Maker::fixture, hex_grid::lamp_height},
    MazeSound{event_kind::sighted, CueKind::sighted},
    MazeSound{event_kind::bulb_appeared, CueKind::bulb_appeared},
    MazeSound{event_kind::maze_opened, CueKind::maze_opened},
    MazeSound{event_kind::ring_warning, CueKind::ring_warning},
    MazeSound{event_kind::ring_closed, CueKind::ring_closed},
    MazeSound{event_kind::grinny_came, CueKind::grinny_came},
};

constexpr float stride_seconds = 0.8F;  // the longest between two steps of a player who hurries
constexpr float arms_reach = 1.5F;

Cue cue_for(const Event& event, const MazeSound& sound, EntityId hearer) {
  if (sound.maker == Maker::hall) return {.kind = sound.cue, .count = event.count};
  if (event.entity == EntityId::none && hearer != EntityId::none) {
    // Level with the ears, so that it pans as widely from close by as from across the cell.
    return {.kind = sound.cue,
            .position = glm::vec3(event.position.x, ear_height, event.position.z),
            .grade = Loudness(std::min(event.count, static_cast<std::uint32_t>(Loudness::far)))};
  }
  if (sound.maker == Maker::body && event.entity == hearer) return {sound.cue};
  return {sound.cue, glm::vec3(event.position.x, sound.height, event.position.z)};
}

CueKind verdict_for(const Event& verdict, const Entity* subject) {
  if (verdict.entity == EntityId::none) return CueKind::round_drawn;
  return subject != nullptr && subject->id == verdict.entity ? CueKind::round_won
                                                             : CueKind::round_lost;
}

// A spectator's view moves figures that the hearer cannot hear, and the game has events for all
// the steps that they can. Only their own silent ones are left.
void quieten_figures(const Frame& frame, std::vector<Cue>& cues) {
  std::erase_if(cues, [](const Cue& cue) {
    return cue.position.has_value() || cue.kind == CueKind::light_switch;
  });
  const bool hurrying =
      frame.subject != nullptr &&
      frame.age(event_kind::footfall, *frame.subject).value_or(stride_seconds) < stride_seconds;
  const auto is_step = [](const Cue& cue) {
    return cue.kind == CueKind::step_tile || cue.kind == CueKind::step_carpet ||
           cue.kind == CueKind::step_concrete;
  };
  if (std::erase_if(cues, is_step) > 0 && !hurrying) cues.push_back({CueKind::tiptoe});
}

// A player is sent only such doors, but a spectator is sent them all.
bool can_see_or_touch(const Entity& player, const Entity* lamp, const Entity& door,
                      const hex_grid::Swings& swings) {
  if (flat_distance(player.position, door.position) < arms_reach) return true;
  if (lamp == nullptr || lamp->progress <= 0) return false;
  // The sill itself is in neither cell.
  const glm::vec3 before = door.position + 0.1F * glm::normalize(player.position - door.position);
  return flat_distance(lamp->position, before) <= lamp_reach &&
         hex_grid::is_clear(swings, lamp->position, before) &&
         hex_grid::is_clear(swings, player.position, before);
}

MazeAmbience ambience_for(const View& view, EntityId hearer) {
  const Entity* player = find_entity(view, hearer);
  const Entity* lamp = player != nullptr ? find_owned(view, entity_kind::lamp, hearer) : nullptr;
  const hex_grid::Swings swings = swings_in(view);
  MazeAmbience ambience{.lamp = lamp != nullptr ? lamp->id : EntityId::none};
  for (const Entity& door : view.entities) {
    if (door.kind != entity_kind::door) continue;
    if (view.self || player == nullptr || can_see_or_touch(*player, lamp, door, swings))
      ambience.doors.push_back(door.id);
  }
  return ambience;
}

}  // namespace

void hear_maze(const Frame& frame, Scene& scene) {
  if (!frame.in_hall) return;
  const EntityId hearer = hearer_of(frame);
  scene.ambience.maze = ambience_for(frame.view(), hearer);
  quieten_figures(frame, scene.cues);
  for (const Event& event : frame.moment.fresh) {
    if (!event.is_for(hearer)) continue;
    const auto* sound = std::ranges::find(maze_sounds, event.kind, &MazeSound::event);
    if (sound != maze_sounds.end()) scene.cues.push_back(cue_for(event, *sound, hearer));
    if (event.kind == event_kind::verdict)
      scene.cues.push_back({verdict_for(event, frame.subject)});
  }
}

}  // namespace nightshift::staging
