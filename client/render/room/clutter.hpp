// Models of the clutter left on the shelves.
#pragma once

#include "client/render/room/builder.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {

// One thing, chosen at random, that fits in a cube of 0.6 m standing on the origin.
void build_clutter(const Builder& builder, Random& random);

void build_party_hat(const Builder& builder, Random& random);
void build_carton(const Builder& builder, Random& random);
void build_tin(const Builder& builder, Random& random);
// The head of a spare suit, with nobody in it.
void build_spare_head(const Builder& builder, Random& random);
void build_teddy(const Builder& builder, Random& random);

}  // namespace nightshift::render
