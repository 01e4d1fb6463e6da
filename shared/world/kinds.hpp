// The kinds and states on which every mode builds.
//
// tools/kinds.py makes the manual's lists from this header and those like it. A `///` comment is a
// row's text, for the kinds that follow it up to the next such comment or blank line.
#pragma once

#include <string_view>

namespace nightshift::inline world {

namespace entity_kind {
/// While `caught`, `until` ends the death sequence.
inline constexpr std::string_view player = "player";
/// Do not interpolate when `teleports` changes.
inline constexpr std::string_view grinny = "grinny";
/// Listed until collected; listed once open, at its middle
inline constexpr std::string_view tape = "tape";
inline constexpr std::string_view exit = "exit";
}  // namespace entity_kind

namespace entity_state {
/// A player's
inline constexpr std::string_view alive = "alive";
inline constexpr std::string_view caught = "caught";
inline constexpr std::string_view lost = "lost";
inline constexpr std::string_view escaped = "escaped";
/// Grinny's
inline constexpr std::string_view dormant = "dormant";
inline constexpr std::string_view stalking = "stalking";
inline constexpr std::string_view attacking = "attacking";
}  // namespace entity_state

namespace objective_kind {
inline constexpr std::string_view tapes = "tapes";
inline constexpr std::string_view escape = "escape";  // listed once the exit is open
}  // namespace objective_kind

namespace screen_kind {
inline constexpr std::string_view lobby = "lobby";
inline constexpr std::string_view paused = "paused";
inline constexpr std::string_view signal_lost = "signal_lost";
inline constexpr std::string_view escaped = "escaped";
}  // namespace screen_kind

namespace interaction_kind {
inline constexpr std::string_view start = "start";  // from the lobby
inline constexpr std::string_view pause = "pause";
inline constexpr std::string_view resume = "resume";
inline constexpr std::string_view retry = "retry";
inline constexpr std::string_view give_up = "give_up";  // while only bots are left to play
}  // namespace interaction_kind

namespace event_kind {
/// The player, at the tape. `count` is the number so far.
inline constexpr std::string_view tape_collected = "tape_collected";
/// The exit
inline constexpr std::string_view exit_opened = "exit_opened";
/// Grinny. It stirs a second before it wakes. A teleport is at the place that it left.
inline constexpr std::string_view grinny_stirred = "grinny_stirred";
inline constexpr std::string_view grinny_woke = "grinny_woke";
inline constexpr std::string_view whisper = "whisper";
inline constexpr std::string_view laugh = "laugh";
inline constexpr std::string_view teleport = "teleport";
/// The player
inline constexpr std::string_view flicker_warning = "flicker_warning";  // the beam will fail soon
inline constexpr std::string_view caught = "caught";
inline constexpr std::string_view fell = "fell";  // out of the level, and so the player is lost
inline constexpr std::string_view escaped = "escaped";
}  // namespace event_kind

}  // namespace nightshift::inline world
