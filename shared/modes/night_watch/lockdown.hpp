// The timetable of a lockdown, in shares of its length. The rules and the picture both follow it.
#pragma once

#include "shared/modes/night_watch/kinds.hpp"
#include "shared/world/view.hpp"

namespace nightshift::lockdown {

// The shutter falls at the start. The visitor is heard behind it, and then shown for what they are.
inline constexpr float reveal = 0.28F;
inline constexpr float second_fall = 0.78F;
// The shutter rises again on an empty airlock.
inline constexpr float cleared = 0.9F;

}  // namespace nightshift::lockdown

namespace nightshift::inline world {

// Whether an entity is a lockdown's shutter, or a visitor who is having a last word.
inline bool is_being_judged(const Entity& entity) {
  return entity.kind == entity_kind::shutter || entity.pose == pose_kind::thanking ||
         entity.pose == pose_kind::glaring;
}

}  // namespace nightshift::inline world
