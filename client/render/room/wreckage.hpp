// Models of furniture that has been pulled down.
#pragma once

#include "client/render/room/builder.hpp"
#include "shared/world/level.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {

// It covers the block's footprint, and is plainly low enough to step over. `random` must be as the
// standing piece gets it, so that their colours match.
void build_wreckage(const Builder& builder, const Block& block, Random random);

}  // namespace nightshift::render
