// What the level is like at a point: how high its floor is, how it sounds, and whether there is
// room.
#pragma once

#include "client/scene/scene.hpp"

namespace nightshift::scene {

// The top of what lies within a step of `feet`, or their own height if nothing does.
float floor_height(const Level& level, glm::vec3 feet);

// The sound of a player's footfall there.
audio::SoundId footfall_on(const Level& level, glm::vec3 feet);

// How far a point is from the nearest block that stands at its height.
float clearance(const Level& level, const DoorSet& open_doors, glm::vec3 point);

}  // namespace nightshift::scene
