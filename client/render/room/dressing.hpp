// Set dressing: what is stuck to the walls, and what the last party left on the floor.
#pragma once

#include "client/render/room/builder.hpp"
#include "shared/world/level.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {

// A print of the block's own kind: on its front, or on its top if it is deeper than it is high.
void build_print(const Builder& builder, const Block& block, Random& random);

void build_litter(const Builder& builder, const Block& block, Random& random);

// The first line of the block's text is the sign, and the rest is daubed on the shutter.
void build_kiosk(const Builder& builder, const Block& block, Random& random);

// Double doors, one of them ajar, under a sign and a red bulb.
void build_storage_door(const Builder& builder, const Block& block, Random& random);

}  // namespace nightshift::render
