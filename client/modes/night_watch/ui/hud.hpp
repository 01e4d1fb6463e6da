// Night Watch's HUD.
#pragma once

#include "client/modes/night_watch/ui/guide.hpp"
#include "client/net/frame_state.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

// `covered` is the height at the bottom of the canvas that something else takes. Returns the room
// that is left for subtitles.
Rect add_night_hud(scene::Overlay& overlay, const client::FrameState& frame_state,
                   const Entity* player, const Guide& guide, const Style& style, float covered);

}  // namespace nightshift::ui
