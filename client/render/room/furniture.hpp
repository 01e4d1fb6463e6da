// Models of the things that stand on the floor, each built to fill its block.
#pragma once

#include "client/render/room/builder.hpp"
#include "shared/world/level.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {

void build_platform(const Builder& builder, const Block& block, Random& random);
void build_shelf(const Builder& builder, const Block& block, Random& random);
void build_tape_player(const Builder& builder, const Block& block, Random& random);
// A vent's frame and dark interior. The grille's leaves move, so they are built separately.
void build_vent(const Builder& builder, const Block& block, Random& random);

// Where a tape player's display is, in its builder's axes.
struct DisplayPlace {
  glm::vec3 middle{0};
  glm::vec2 size{0};
};
DisplayPlace display_place(glm::vec3 machine_size);

// The tape that players collect, upright, with its middle at the origin.
void build_cassette(const Builder& builder);
void build_cassette_in_hand(const Builder& builder);
void build_grille_leaf(const Builder& builder);

}  // namespace nightshift::render
