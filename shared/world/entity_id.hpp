// EntityId: the number that identifies a thing in views, events and senses.
#pragma once

#include <cstddef>
#include <cstdint>

namespace nightshift::inline world {

enum class EntityId : std::uint32_t { none = 0 };  // NOLINT(performance-enum-size): any number

// Doors have ids so that a door can be `usable`, or a target, even in a mode that does not list
// doors as entities.
inline constexpr std::uint32_t first_door_id = 10000;
constexpr EntityId door_entity(std::size_t door) { return EntityId(first_door_id + door); }
// For an id that is not a door's, the result is past the end of every list of doors.
constexpr std::size_t door_number(EntityId id) {
  return static_cast<std::size_t>(id) - first_door_id;
}

}  // namespace nightshift::inline world
