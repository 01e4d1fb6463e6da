// Where players are told that a sound came from. An exact place would show a changed client where
// Grinny is through any wall, so they get only as much as ears could tell.
#pragma once

#include "shared/world/view.hpp"

namespace nightshift::session {

// Whether it is a sound that Grinny makes wherever it happens to be.
bool betrays_its_maker(const Event& event);

// For such a sound, if its maker is not in `view`: a place within 8° and a quarter of the distance,
// reckoned from the nearest living player. For any other event, its own position.
glm::vec3 heard_position(const Event& event, const View& view);

}  // namespace nightshift::session
