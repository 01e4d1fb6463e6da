// The kinds that a session adds for those who play together: its lobby, its host's choices, and
// the time cards of an ending.
#pragma once

#include "shared/world/shifts.hpp"
#include "shared/world/speech.hpp"

namespace nightshift::inline world {

namespace gauge_kind {
/// The size of the maze, in a lobby
inline constexpr std::string_view cells = "cells";
}  // namespace gauge_kind

namespace panel_kind {
/// At the end of a game of several players, one for each, who is its subject. A line's kind is an
/// event's, with a `count` of them, and the tick of the last as its value. The first line is the
/// player's fate: `escaped`, `caught`, `fell`, `walked_out` or `left_inside`.
inline constexpr std::string_view time_card = "time_card";
}  // namespace panel_kind

// The fates on a time card that no event reports.
namespace fate_kind {
inline constexpr std::string_view walked_out = "walked_out";
inline constexpr std::string_view left_inside = "left_inside";
}  // namespace fate_kind

namespace interaction_kind {
/// With the option `on` or `off`. The first is a guest's, in the lobby.
inline constexpr std::string_view ready = "ready";
inline constexpr std::string_view voice = "voice";
/// Its target is a player or a bot.
inline constexpr std::string_view kick = "kick";
/// After an ending
inline constexpr std::string_view lobby = "lobby";
/// In the lobby
inline constexpr std::string_view add_bot = "add_bot";
/// In the lobby, one for each option, the present one included. `count` is how many players
/// could not follow.
inline constexpr std::string_view mode = "mode";
inline constexpr std::string_view site = "site";
inline constexpr std::string_view difficulty = "difficulty";
inline constexpr std::string_view cells = "cells";
}  // namespace interaction_kind

namespace switch_option {
inline constexpr std::string_view on = "on";
inline constexpr std::string_view off = "off";
}  // namespace switch_option

// Whether an interaction makes the server set up another game, as a retry does.
constexpr bool sets_up_a_game(std::string_view kind) {
  using namespace interaction_kind;
  return kind == retry || kind == shift || kind == lobby || kind == mode || kind == site ||
         kind == difficulty || kind == cells;
}

inline bool is_voice_off(const View& view) { return reading_of(view, gauge_kind::voice_off) != 0; }

}  // namespace nightshift::inline world
