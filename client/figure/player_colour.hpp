// The colour by which a player is known in a game with others. It follows the seat.
#pragma once

#include <array>
#include <cstddef>
#include <glm/ext/vector_float4.hpp>

#include "shared/world/entity_id.hpp"

namespace nightshift::figure {

// Blue, yellow, coral and mint, in sRGB. Any two differ under each kind of colour blindness, and
// each has a contrast of 7 to 1 on black, so the high-contrast style keeps them.
inline constexpr std::array<glm::vec4, 4> player_colours{
    {{0.38F, 0.6F, 1, 1}, {1, 0.92F, 0.2F, 1}, {1, 0.38F, 0.42F, 1}, {0.6F, 1, 0.9F, 1}}};

// Players' entities are numbered from 1, by seat.
constexpr std::size_t colour_index(EntityId player) {
  return (static_cast<std::size_t>(player) - 1) % player_colours.size();
}

constexpr glm::vec4 player_colour(EntityId player) { return player_colours[colour_index(player)]; }

}  // namespace nightshift::figure
