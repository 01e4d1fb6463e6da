// Whom a view of the maze is for, and the ids of the things in it.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// An empty Viewer is a spectator.
using Viewer = std::optional<Party>;

inline constexpr EntityId bulb_entity{210};
inline constexpr EntityId photograph_entity{211};
constexpr EntityId lamp_entity(Party party) { return EntityId(212 + index_of(party)); }
constexpr EntityId landmark_entity(std::size_t index) { return EntityId(220 + index); }
constexpr EntityId chalk_entity(Party party, std::size_t cell) {
  return EntityId(300 + 100 * index_of(party) + cell);
}

// The `look` value of an entity that belongs to `party`.
constexpr std::uint32_t owner(Party party) { return static_cast<std::uint32_t>(entity_of(party)); }

}  // namespace nightshift::funhouse
