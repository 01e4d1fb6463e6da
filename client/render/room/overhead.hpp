// Models of the things that hang from the ceiling.
#pragma once

#include "client/render/room/builder.hpp"
#include "shared/world/level.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {

// The lamp's light is at the origin, `drop` below the ceiling.
void build_lamp(const Builder& builder, const Lamp& lamp, float drop);

// The duct runs from the back of its block to the front.
void build_duct(const Builder& builder, const Block& block, Random& random);

// These hang from the top of their blocks, and reach no lower than the bottom.
void build_bunting(const Builder& builder, const Block& block, Random& random);
void build_banner(const Builder& builder, const Block& block, Random& random);
void build_balloons(const Builder& builder, const Block& block, Random& random);
void build_broken_ceiling(const Builder& builder, const Block& block, Random& random);

}  // namespace nightshift::render
