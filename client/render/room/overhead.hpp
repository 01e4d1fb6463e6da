// The things that hang from the ceiling.
#pragma once

#include "client/render/room/builder.hpp"
#include "shared/world/level.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {

// The lamp's light is at the origin.
void build_lamp(const Builder& builder, const Lamp& lamp);

// It runs from the back of its block to the front.
void build_duct(const Builder& builder, const Block& block, Random& random);

}  // namespace nightshift::render
