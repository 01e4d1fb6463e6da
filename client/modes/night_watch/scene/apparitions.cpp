#include "client/modes/night_watch/scene/apparitions.hpp"

#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::scene {

void Apparitions::play(const Frame& frame, Scene& scene) {
  std::erase_if(roles_, [&](const auto& role) {
    const Entity* now = find_entity(frame.view(), role.first);
    return frame.cut || now == nullptr || now->since != role.second.entity.since;
  });
  for (const Entity& entity : frame.view().entities) {
    const PuppetKind* kind =
        entity.kind == entity_kind::apparition ? find_puppet(entity.state) : nullptr;
    if (kind == nullptr) continue;
    Role& role = roles_[entity.id];
    if (!role.puppet) role = {entity, kind->make(entity.look, kind->size)};
    const glm::vec3 eyes = frame.subject == nullptr || scene.camera.cctv
                               ? scene.camera.eye
                               : frame.eyes_of(*frame.subject);
    const PuppetCue cue{frame.frame_state.seconds, entity.position, entity.yaw, entity.pose, eyes};
    if (play_at_size(*role.puppet, cue, kind->size, frame.level(), scene))
      scene.cues.push_back({kind->footfall, entity.position, entity.look});
  }
}

}  // namespace nightshift::scene
