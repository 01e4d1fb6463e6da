#include "client/modes/funhouse/scene/cues.hpp"

#include <algorithm>

#include "client/modes/funhouse/scene/maze_scene.hpp"
#include "client/modes/funhouse/sounds.hpp"
#include "client/scene/event_cues.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::scene {
namespace {

constexpr float stride_seconds = 0.8F;  // the longest between two steps of a player who hurries
constexpr float arms_reach = 1.5F;

// When a player hears someone else, the rules have already graded the sound's loudness, and the
// event names no entity.
void place_in_maze(Cue& cue, const Event& event, EntityId hearer) {
  const audio::Trigger& trigger = cue.kind->trigger;
  if (trigger.origin == audio::Origin::nowhere) return;
  if (event.entity == EntityId::none && hearer != EntityId::none) {
    // The sound is placed at ear height, so that it pans as widely from close by as from across the
    // cell.
    cue.position = glm::vec3(event.position.x, audio::table::ear_height, event.position.z);
    cue.grade = Loudness(std::min(event.count, static_cast<std::uint32_t>(Loudness::far)));
  } else if (cue.position) {
    cue.position->y = trigger.height;
  }
}

audio::SoundId verdict_for(const Event& verdict, const Entity* subject) {
  if (verdict.entity == EntityId::none) return audio::maze_sound("round_drawn");
  return subject != nullptr && subject->id == verdict.entity ? audio::maze_sound("round_won")
                                                             : audio::maze_sound("round_lost");
}

// Removes the cues that figure animation adds. A spectator's view includes figures that the
// listener cannot hear, and every audible step already has a game event. Only the listener's
// creeping steps remain.
void quieten_figures(const Frame& frame, std::vector<Cue>& cues) {
  std::erase_if(cues, [](const Cue& cue) {
    return cue.position.has_value() || cue.kind == audio::shared_sound("light_switch");
  });
  const bool hurrying =
      frame.subject != nullptr &&
      frame.age(event_kind::footfall, *frame.subject).value_or(stride_seconds) < stride_seconds;
  const auto is_step = [](const Cue& cue) {
    return cue.kind == audio::shared_sound("step_tile") ||
           cue.kind == audio::shared_sound("step_carpet") ||
           cue.kind == audio::shared_sound("step_concrete");
  };
  if (std::erase_if(cues, is_step) > 0 && !hurrying) cues.push_back({audio::maze_sound("tiptoe")});
}

// A player is sent only the doors that they can see or touch, but a spectator is sent every door.
bool can_see_or_touch(const Entity& player, const Entity* lamp, const Entity& door,
                      const hex_grid::Swings& swings) {
  if (flat_distance(player.position, door.position) < arms_reach) return true;
  if (lamp == nullptr || lamp->progress <= 0) return false;
  // Test a point just in front of the door, because the sill belongs to neither cell.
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
  scene.ambience.hushed = true;
  scene.ambience.mode_part = ambience_for(frame.view(), hearer_of(frame));
  quieten_figures(frame, scene.cues);
}

std::optional<Cue> maze_cue_for(const Event& event, const Frame& frame) {
  if (event.kind == event_kind::verdict) return Cue{verdict_for(event, frame.subject)};
  std::optional<Cue> cue = cue_from(audio::table::maze_sounds, event, frame);
  if (cue) place_in_maze(*cue, event, hearer_of(frame));
  return cue;
}

}  // namespace nightshift::scene
