// Draws the recent lines of chat, and under them the line that is being typed.
#pragma once

#include "client/net/frame_state.hpp"
#include "client/ui/text_field.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

// Rows go up from the foot of `area`, as many as fit. The newest line is always whole, and any text
// that it covers is taken out. With a `draft`, lines that had faded are shown again.
void add_chat(scene::Overlay& overlay, const Style& style, const client::FrameState& frame_state,
              const TextField* draft, Rect area);

// The area for chat in play: to the left of the middle of the picture, in the `room` that the HUD
// and the subtitles have left.
Rect chat_area_within(Rect room, const Style& style);

// The area for chat on a page, such as the lobby or an ending.
Rect chat_area_at_foot(const Style& style);

}  // namespace nightshift::ui
