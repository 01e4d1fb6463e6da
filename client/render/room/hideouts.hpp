// Models of the parts of furniture that a player hides behind.
#pragma once

#include "client/render/room/builder.hpp"

namespace nightshift::render {

// A locker's door, with louvres that can be seen through. The origin is at the foot of its hinge.
void build_louvred_door(const Builder& builder, glm::vec2 size, const Finish& finish);

// A cloth that hangs from the origin, with a ragged hem. It is thrown up as the hideout opens.
void build_drape(const Builder& builder, glm::vec2 size, const Finish& finish);

}  // namespace nightshift::render
