#include "client/modes/night_watch/scene/apparitions.hpp"

#include "shared/modes/night_watch/kinds.hpp"
#include "shared/text/log.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::scene {
namespace {

// The server cannot check these, since only the client knows its figures.
void report_unknown_words(const Entity& entity, const PuppetKind* kind) {
  if (kind == nullptr) {
    log_warning("a scare has the unknown figure '" + plain_text(entity.state) + "'");
  } else if (!entity.pose.empty() && std::ranges::count(kind->poses, entity.pose) == 0) {
    log_warning("a scare has the unknown pose '" + plain_text(entity.pose) + "'");
  }
}

}  // namespace

void Apparitions::play(const Frame& frame, Scene& scene) {
  std::erase_if(roles_, [&](const auto& role) {
    const Entity* now = find_entity(frame.view(), role.first);
    return frame.cut || now == nullptr || now->since != role.second.entity.since;
  });
  for (const Entity& entity : frame.view().entities) {
    if (entity.kind != entity_kind::apparition) continue;
    const PuppetKind* kind = find_puppet(entity.state);
    const auto [found, is_new] = roles_.try_emplace(entity.id, entity);
    if (is_new) report_unknown_words(entity, kind);
    if (kind == nullptr) continue;
    Role& role = found->second;
    if (!role.puppet) role.puppet = kind->make(entity.look, kind->size);
    const glm::vec3 eyes = frame.subject == nullptr || scene.camera.cctv
                               ? scene.camera.eye
                               : frame.eyes_of(*frame.subject);
    const PuppetCue cue{frame.frame_state.seconds, entity.position, entity.yaw, entity.pose, eyes};
    if (play_at_size(*role.puppet, cue, kind->size, frame.level(), scene))
      scene.cues.push_back({kind->footfall, entity.position, entity.look});
  }
}

}  // namespace nightshift::scene
