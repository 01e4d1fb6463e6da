// The kinds of a mode in which tapes are rewound, batteries drain and Grinny uses the vents.
#pragma once

#include <string_view>

namespace nightshift::inline world {

namespace entity_kind {
/// Always listed, at the foot of its front, which faces along `yaw`. `progress` is the share
/// rewound.
inline constexpr std::string_view tape_player = "tape_player";
}  // namespace entity_kind

namespace entity_state {
/// Grinny's. `until` ends a climb into or out of a vent. Players are not sent Grinny while it
/// hides.
inline constexpr std::string_view retreating = "retreating";  // to a vent; it catches nobody
inline constexpr std::string_view vanishing = "vanishing";    // into the vent that it faces
inline constexpr std::string_view hiding = "hiding";          // in the ducts
inline constexpr std::string_view emerging = "emerging";      // from the vent behind it
/// A tape player's
inline constexpr std::string_view idle = "idle";
inline constexpr std::string_view calling = "calling";  // it is the nearest to the hidden tape
inline constexpr std::string_view loaded = "loaded";    // it holds a tape that is partly rewound
inline constexpr std::string_view rewinding = "rewinding";
}  // namespace entity_state

namespace objective_kind {
inline constexpr std::string_view find_tape = "find_tape";
inline constexpr std::string_view carry_tape = "carry_tape";
inline constexpr std::string_view rewind_tape = "rewind_tape";
}  // namespace objective_kind

namespace event_kind {
/// The tape player that calls
inline constexpr std::string_view tape_appeared = "tape_appeared";
/// The player, at the tape
inline constexpr std::string_view tape_taken = "tape_taken";
/// The player, at the tape player. The second has the `count` so far.
inline constexpr std::string_view tape_loaded = "tape_loaded";
inline constexpr std::string_view tape_rewound = "tape_rewound";
/// The player
inline constexpr std::string_view battery_low = "battery_low";
inline constexpr std::string_view battery_dead = "battery_dead";
/// Grinny is near enough to be deadly. Bit n of `count` is set if it is meant for the player whose
/// entity is n, and 0 means everyone.
inline constexpr std::string_view growl = "growl";
/// Grinny
inline constexpr std::string_view duct_thump = "duct_thump";  // it crawls overhead
inline constexpr std::string_view vent_entered = "vent_entered";
inline constexpr std::string_view vent_rattle = "vent_rattle";  // it is about to come out here
}  // namespace event_kind

}  // namespace nightshift::inline world
