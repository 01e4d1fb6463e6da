// The kinds of a mode that is a campaign, with screens, a sandbox and saves.
#pragma once

#include <string_view>

namespace nightshift::inline world {

namespace interaction_kind {
/// On any screen but `report` and `ending`
inline constexpr std::string_view close = "close";
/// A [sandbox](#the-sandbox) operation, such as `give fuse`. With the capability `sandbox`, it
/// needs no screen.
inline constexpr std::string_view adjust = "adjust";
}  // namespace interaction_kind

namespace event_kind {
/// Sent only to the player, when the disk answers, which in lockstep may be between steps
inline constexpr std::string_view saved = "saved";
inline constexpr std::string_view save_failed = "save_failed";  // text: a sentence to show
}  // namespace event_kind

}  // namespace nightshift::inline world
