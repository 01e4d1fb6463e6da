// The kinds of a mode that is a match of rounds, among doors that swing.
#pragma once

#include <string_view>

namespace nightshift::inline world {

namespace entity_kind {
/// A seat's `name` and `score`, with no position. It stays if its player leaves.
inline constexpr std::string_view contestant = "contestant";
/// Unlisted while shut. Its id is 10,000 plus its number. It has swung towards `yaw` by `progress`
/// of a quarter turn.
inline constexpr std::string_view door = "door";
}  // namespace entity_kind

namespace entity_state {
/// Grinny's
inline constexpr std::string_view startled = "startled";  // a light holds it still
}  // namespace entity_state

}  // namespace nightshift::inline world
