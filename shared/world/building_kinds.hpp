// The kinds of room, door and lamp in a level that is made from a floor plan.
#pragma once

#include <array>
#include <string_view>

namespace nightshift::inline world {

namespace room_kind {
inline constexpr std::string_view office = "office";
inline constexpr std::string_view booth = "booth";
inline constexpr std::string_view airlock =
    "airlock";  // only the crew can enter the airlock and the porch
inline constexpr std::string_view porch = "porch";
inline constexpr std::string_view hall = "hall";
inline constexpr std::string_view archive = "archive";
inline constexpr std::string_view bridge = "bridge";
inline constexpr std::string_view bay = "bay";
inline constexpr std::string_view generator = "generator";
inline constexpr std::string_view store = "store";
inline constexpr std::string_view workshop = "workshop";
inline constexpr std::string_view passage = "passage";
inline constexpr std::string_view ramp = "ramp";
inline constexpr std::string_view dock = "dock";  // where the van comes
}  // namespace room_kind

inline constexpr std::array room_kinds{room_kind::office, room_kind::booth,    room_kind::airlock,
                                       room_kind::porch,  room_kind::hall,     room_kind::archive,
                                       room_kind::bridge, room_kind::bay,      room_kind::generator,
                                       room_kind::store,  room_kind::workshop, room_kind::passage,
                                       room_kind::ramp,   room_kind::dock};

// The kinds of block that are doors.
namespace door_kind {
inline constexpr std::string_view plain = "door";  // opened and shut by hand
inline constexpr std::string_view powered =
    "powered_door";  // opens for anyone near; with no power, it is cranked
inline constexpr std::string_view bay = "bay_door";  // a powered door that locks in a rage
inline constexpr std::string_view office = "office_door";
inline constexpr std::string_view archive =
    "archive_door";  // a plain door, once its key has been used
inline constexpr std::string_view airlock = "airlock_door";  // opens for the crew alone
inline constexpr std::string_view dock = "dock_door";        // shut until the van has come
}  // namespace door_kind

namespace lamp_kind {
inline constexpr std::string_view emergency =
    "emergency";  // red, and lit only while the power is off, when all others are dark
}  // namespace lamp_kind

}  // namespace nightshift::inline world
