// The sounds of a new line of chat and of a new pin.
#pragma once

#include <vector>

#include "client/net/frame_state.hpp"
#include "client/scene/scene.hpp"

namespace nightshift::scene {

// A cue for each pin that is new in this frame, from where the pin is. These are for the captions.
std::vector<Cue> pin_cues(const client::FrameState& frame_state);

// A pin's sound has its direction, and is as clear through a wall as in the open.
void add_chatter_cues(const client::FrameState& frame_state, std::vector<Cue>& cues);

}  // namespace nightshift::scene
