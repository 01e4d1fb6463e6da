#include "client/modes/funhouse/ui/hinges.hpp"

#include <utility>

#include "client/modes/funhouse/scene/maze_scene.hpp"
#include "client/modes/funhouse/sounds.hpp"

namespace nightshift::ui {

std::vector<scene::Cue> HingeCaptions::notice(const scene::Scene& scene) {
  const std::map<EntityId, float> before = std::exchange(swings_, {});
  const scene::Camera& camera = scene.camera;
  if (!scene.ambience.mode_part.has_value() || camera.cutaway) return {};
  std::vector<scene::Cue> cues;
  for (const Entity& door : scene.entities) {
    if (door.state != entity_state::eased ||
        std::ranges::count(scene::maze_ambience(scene).doors, door.id) == 0)
      continue;
    swings_[door.id] = door.progress;
    const auto was = before.find(door.id);
    const float turn = wrap_angle(bearing(camera.eye, door.position) - camera.yaw);
    if (was == before.end() || door.progress <= was->second || std::abs(turn) < camera.fov / 2)
      continue;
    const bool here = flat_distance(camera.eye, door.position) < 2 * hex_grid::apothem;
    cues.push_back({.kind = audio::maze_sound("door_eased"),
                    .position = door.position,
                    .grade = here ? Loudness::here : Loudness::clear});
  }
  return cues;
}

}  // namespace nightshift::ui
