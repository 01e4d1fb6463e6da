// Blurs the positions of Grinny's sounds before they are sent to players. An exact position would
// let a modified client find Grinny through any wall, so players get only as much as ears could
// tell.
#pragma once

#include "shared/world/view.hpp"

namespace nightshift::session {

// Whether the event is a sound that Grinny makes at its current position.
bool betrays_its_maker(const Event& event);

// The position to report. For a sound that betrays a maker who is not in `view`, it is accurate to
// 8° and a quarter of the distance, measured from the nearest living player. For any other event it
// is the exact position.
glm::vec3 heard_position(const Event& event, const View& view);

}  // namespace nightshift::session
