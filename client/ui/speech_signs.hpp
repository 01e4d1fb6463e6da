// The signs that show who is speaking and who is muted.
#pragma once

#include <vector>

#include "client/audio/speech/status.hpp"
#include "client/scene/name_tags.hpp"
#include "client/ui/widget.hpp"
#include "shared/world/view.hpp"

namespace nightshift::ui {

// Adds bars that move while the player speaks, or crossed-out bars if the player is muted.
// Otherwise it adds nothing. The sign fits a square whose side is `size`.
void add_speech_sign(scene::Overlay& overlay, const audio::SpeechStatus& speech, EntityId player,
                     glm::vec2 middle, float size, glm::vec4 colour);

// Adds a sign over each name tag whose player is speaking.
void add_signs_to_tags(scene::Overlay& overlay, const Style& style,
                       const audio::SpeechStatus& speech, const std::vector<scene::NameTag>& tags);

// Lists those who are speaking at the right edge, each in a row that goes with the seat.
void add_speakers(scene::Overlay& overlay, const Style& style, const audio::SpeechStatus& speech,
                  const View& view);

// Mutes the player's voice and chat, or lets them be heard again.
Effect toggle_mute(EntityId player);

}  // namespace nightshift::ui
