// Queries the level at a point: the floor's height, its footstep sound, and the distance to
// obstacles.
#pragma once

#include "client/scene/scene.hpp"

namespace nightshift::scene {

// The top of the highest block within a step of `feet`, or the height of `feet` if there is none.
float floor_height(const Level& level, glm::vec3 feet);

// The sound of a player's footfall there.
audio::SoundId footfall_on(const Level& level, glm::vec3 feet);

// How far a point is from the nearest block that stands at its height.
float clearance(const Level& level, const DoorSet& open_doors, glm::vec3 point);

}  // namespace nightshift::scene
