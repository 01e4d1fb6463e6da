// The kinds of a mode that is played as a series of shifts, each harder than the last.
#pragma once

#include "shared/world/view.hpp"

namespace nightshift::inline world {

namespace gauge_kind {
/// From shift 2. Bit n of the second is the level's lamp n.
inline constexpr std::string_view shift = "shift";
inline constexpr std::string_view dead_lamps = "dead_lamps";
}  // namespace gauge_kind

inline constexpr std::size_t max_mortal_lamps = 31;

namespace event_kind {
/// From shift 2. `count` is the lamp.
inline constexpr std::string_view lamp_blew = "lamp_blew";
}  // namespace event_kind

namespace interaction_kind {
/// Its option is a shift's number, to start after an escape or choose in the lobby.
inline constexpr std::string_view shift = "shift";
}  // namespace interaction_kind

// How a player dies. It is the `look` of a player who has been caught.
enum class DeathKind : std::uint8_t {
  grin,     // the only one on the first shift, and in the other modes
  stare,    // caught from in front
  behind,   // caught from behind
  floored,  // caught from one side
  lifted,   // caught beside a shelf
  sunk,     // caught in the ball pit
};

inline std::uint32_t shift_of(const View& view) {
  return static_cast<std::uint32_t>(std::max(reading_of(view, gauge_kind::shift), 1));
}

inline bool is_lamp_dead(const View& view, std::size_t lamp) {
  const auto dead = static_cast<std::uint32_t>(reading_of(view, gauge_kind::dead_lamps));
  return lamp < max_mortal_lamps && (dead >> lamp & 1U) != 0;
}

// The level with the decor and the lamps that it has on one shift.
inline Level as_on_shift(Level level, std::uint32_t shift) {
  for (const ShiftDecor& decor : level.shift_decor) {
    if (shift >= decor.first && shift <= decor.last) level.decor.push_back(decor.block);
  }
  for (Lamp& lamp : level.lamps) {
    if (shift < lamp.first) lamp.colour = glm::vec3(0);
  }
  return level;
}

}  // namespace nightshift::inline world
