// The things that stand on the floor, each built to fill its block.
#pragma once

#include "client/render/room/builder.hpp"
#include "shared/world/level.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {

void build_platform(const Builder& builder, const Block& block, Random& random);
void build_shelf(const Builder& builder, const Block& block, Random& random);
void build_tape_player(const Builder& builder, const Block& block, Random& random);

// The tape that players collect, upright, with its middle at the origin.
void build_cassette(const Builder& builder);

}  // namespace nightshift::render
