// Works out what each player's light falls on. Nothing else is sent to that player.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// A body's middle and its two edges, as they lie across a line of sight.
std::array<glm::vec3, 3> outline_of(glm::vec3 body, float radius, glm::vec3 seen_from);

// Sets whom each player sees, and notes the round's first encounter.
void judge_sight(const Context& context);

// Whether a player can tell how far a door is open: the door is lit, or within the player's reach.
bool perceives_door(const ConstContext& context, Party party, std::size_t door);

}  // namespace nightshift::funhouse
