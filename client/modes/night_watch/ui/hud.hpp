// Night Watch's HUD. At rest it has six lines, and the rest comes up when it changes.
#pragma once

#include "client/modes/night_watch/ui/changes.hpp"
#include "client/modes/night_watch/ui/guide.hpp"
#include "client/net/frame_state.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

// `covered` is the height at the bottom of the canvas that something else takes. Returns the room
// that is left for subtitles.
Rect add_night_hud(scene::Overlay& overlay, const client::FrameState& frame_state,
                   const Entity* player, const Guide& guide, const Changes& changes,
                   const Style& style, float covered);

// What a slot holds, and its keys.
std::string slot_words(const Line& slot, std::size_t index, const View& view, const Style& style);

}  // namespace nightshift::ui
