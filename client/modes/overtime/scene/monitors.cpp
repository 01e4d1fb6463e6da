#include "client/modes/overtime/scene/monitors.hpp"

#include "client/figure/noise.hpp"

namespace nightshift::scene {
namespace {

// The least top, in metres, that holds a monitor of full size.
constexpr glm::vec2 full_size_stand{1.3F, 0.9F};

glm::mat4 standing_on(const Block& machine) {
  const glm::vec2 room = flat(machine.size) / full_size_stand;
  return figure::bone_at(
      glm::vec3(0), machine.at + glm::vec3(0, machine.size.y, 0),
      figure::rotation({.yaw = machine.yaw + pi}) * std::min({room.x, room.y, 1.0F}));
}

bool holds_a_tape(const Entity& entity) {
  return entity.kind == entity_kind::tape_player &&
         (entity.state == entity_state::loaded || entity.state == entity_state::rewinding);
}

}  // namespace

void Monitors::dress(const Frame& frame, const BodyAnimator& bodies, Scene& scene) {
  const View& view = frame.view();
  const auto loaded = std::ranges::find_if(view.entities, holds_a_tape);
  const Objective* tapes = find_kind(view.objectives, objective_kind::tapes);
  for (const Block& block : frame.level().blocks) {
    if (block.kind != entity_kind::tape_player) continue;
    const glm::mat4 placement = standing_on(block);
    scene.props.push_back({PropKind::monitor, placement});
    const glm::vec3 front = block.at + view_direction(block.yaw, 0) * block.size.z / 2.0F;
    if (loaded == view.entities.end() || glm::distance(front, loaded->position) >= 1) continue;
    scene.monitor = {.placement = placement,
                     .tape = tapes != nullptr ? tapes->done : 0,
                     .played = figure::ramp(1, 0, loaded->progress),
                     .rewinding = loaded->state == entity_state::rewinding};
    if (frame.subject != nullptr && frame.is_seen_through(*frame.subject))
      scene.monitor->viewer = bodies.watchman_figure(*frame.subject, frame);
  }
}

void Monitors::light(const Frame& frame, FlashLimiter& limiter, Scene& scene) {
  // The room goes dark behind Grinny's face.
  if (scene.mood == Mood::dying && frame.mode == CameraMode::player) scene.monitor.reset();
  const float glow = limiter.pass(glow_, scene.monitor ? 1 : 0, Claim::player);
  if (scene.monitor) scene.monitor->glow = glow;
}

}  // namespace nightshift::scene
