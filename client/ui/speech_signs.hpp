// The signs that show who is speaking and who is muted.
#pragma once

#include <vector>

#include "client/audio/speech/status.hpp"
#include "client/scene/name_tags.hpp"
#include "client/ui/widget.hpp"

namespace nightshift::ui {

// Adds bars that move while the player speaks, or crossed-out bars if the player is muted.
// Otherwise it adds nothing. The sign fits a square whose side is `size`.
void add_speech_sign(scene::Overlay& overlay, const audio::SpeechStatus& speech, EntityId player,
                     glm::vec2 middle, float size, glm::vec4 colour);

// Mutes the player's voice and chat, or lets them be heard again.
Effect toggle_mute(EntityId player);

}  // namespace nightshift::ui
