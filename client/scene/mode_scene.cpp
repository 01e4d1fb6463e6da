#include "client/scene/mode_scene.hpp"

#include "client/modes/registry.hpp"
#include "client/scene/event_cues.hpp"

namespace nightshift::scene {

std::optional<Cue> ModeScene::cue_for(const Event& event, const Frame& frame) const {
  return cue_from(client::client_mode(frame.briefing.mode).sounds, event, frame);
}

}  // namespace nightshift::scene
