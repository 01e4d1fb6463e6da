// Moves the bodies that no controller steers. They keep to the building's ways, and bump into
// nothing.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

void place(Walker& walker, const Site& site);
void head_for(const Building& building, Walker& walker, glm::vec3 goal);

// Sets a course towards the player. Call this a few times a second to keep the course current.
void head_for_player(const ConstContext& context, Walker& walker);

// Walks for one tick. Returns whether the walker has just arrived.
bool walk(const Building& building, Walker& walker, float speed);

// One tick's turn on the spot.
void turn(Walker& walker, float yaw);

}  // namespace nightshift::night_watch
