// Turns the frame's new game events into sound cues.
#pragma once

#include "client/scene/mode_scene.hpp"

namespace nightshift::scene {

// The player through whose eyes the picture is seen; none for any other camera.
EntityId hearer_of(const Frame& frame);

// None if no sound in the table is triggered by the event.
std::optional<Cue> cue_from(std::span<const audio::Sound> table, const Event& event,
                            const Frame& frame);

void add_event_cues(const Frame& frame, const ModeScene& mode, std::vector<Cue>& cues);

}  // namespace nightshift::scene
