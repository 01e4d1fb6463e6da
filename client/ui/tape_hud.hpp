// The HUD for the modes in which players collect tapes.
#pragma once

#include <string>
#include <vector>

#include "client/net/frame_state.hpp"
#include "client/ui/player_list.hpp"

namespace nightshift::ui {

// `player` is whom the picture is about, or null. `covered` is the height at the bottom of the
// canvas that something else takes. `roster` has a line for each player who is in trouble.
// `keys`, if given, replaces the line about the flashlight.
// Returns the room that is left for subtitles.
Rect add_tape_hud(scene::Overlay& overlay, const client::FrameState& frame_state,
                  const Entity* player, const Style& style, float covered,
                  const std::vector<RosterLine>& roster, const std::string& keys = "");

}  // namespace nightshift::ui
