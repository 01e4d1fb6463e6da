// Models of what stands in a wall's openings: doors, windows and the turnstile.
#pragma once

#include "client/render/room/builder.hpp"
#include "shared/world/level.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {

// Builds any block with `door` set. The block's kind decides how the door looks and moves.
void build_door(const Builder& builder, const Block& block, Random& random);

// What fastens a locked door, and a latched one.
void build_chain(const Builder& builder);
void build_latch(const Builder& builder);

void build_window(const Builder& builder, const Block& block, Random& random);
void build_bars(const Builder& builder, const Block& block, Random& random);
void build_turnstile(const Builder& builder, const Block& block, Random& random);
void build_rail(const Builder& builder, const Block& block, Random& random);

}  // namespace nightshift::render
